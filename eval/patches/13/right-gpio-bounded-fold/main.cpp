#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned First, unsigned... I>
constexpr bool bus(std::integer_sequence<unsigned, I...>) {
    return hal::gpio::pin_mask<(First + I)...>() == (hal::gpio::mask_t{0xffffffffu} << First);
}

template <unsigned... First>
constexpr bool buses(std::integer_sequence<unsigned, First...>) {
    return (bus<First>(std::make_integer_sequence<unsigned, 32>{}) && ...);
}

static_assert(buses(std::make_integer_sequence<unsigned, 33>{}));

int main() { return hal::gpio::pin_mask<0, 2>() == 5 ? 0 : 1; }
