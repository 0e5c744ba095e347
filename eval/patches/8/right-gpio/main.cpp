#include "lib.hpp"
#include <utility>

template <unsigned First, unsigned... I>
constexpr bool bus(std::integer_sequence<unsigned, I...>) {
    return gpio::mask<(First + I)...> == (std::uint64_t{0xffffffff} << First);
}
template <unsigned... F>
constexpr bool buses() { return (bus<F>(std::make_integer_sequence<unsigned, 32>{}) && ...); }

int main() { return buses<0, 2, 4, 6, 8, 12, 16, 20, 24, 32>() ? 0 : 1; }
