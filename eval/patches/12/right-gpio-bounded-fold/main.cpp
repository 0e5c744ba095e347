#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned Base, unsigned... I>
constexpr bool bus(std::integer_sequence<unsigned, I...>) {
    return gpio::pin_mask<(Base + I)...>() == (gpio::mask_t{0xffffffffu} << Base);
}
template <unsigned... Base>
constexpr bool buses(std::integer_sequence<unsigned, Base...>) {
    return (bus<Base>(std::make_integer_sequence<unsigned, 32>{}) && ...);
}
int main() { return buses(std::make_integer_sequence<unsigned, 48>{}) ? 0 : 1; }
