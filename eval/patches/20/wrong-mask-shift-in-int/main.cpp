#include "lib.hpp"
#include <utility>
template <unsigned First, unsigned... I>
constexpr bool bus(std::integer_sequence<unsigned, I...>) {
    return gpio::pin_mask<(First + I)...> == (std::uint64_t{0xffff} << First);
}
template <unsigned... First>
constexpr bool buses(std::integer_sequence<unsigned, First...>) {
    return (bus<First>(std::make_integer_sequence<unsigned, 16>{}) && ...);
}
int main() {
    constexpr bool ok = buses(std::make_integer_sequence<unsigned, 14>{});
    return ok ? 0 : 1;
}
