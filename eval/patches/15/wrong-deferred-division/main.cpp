#include "lib.hpp"
#include <utility>

using namespace clocktree;
template <std::uint64_t Mhz>
constexpr std::uint64_t bus = output<Mhz * 1000000, stage<1, 2>, bypass, stage<12, 1>, stage<1, 4>,
                                     bypass, stage<2, 1>, bypass, stage<1, 3>, bypass, bypass>::hz;

template <std::uint64_t... I>
constexpr bool all(std::integer_sequence<std::uint64_t, I...>) {
    return ((bus<I + 1> == (I + 1) * 1000000) && ...);
}

int main() {
    constexpr bool ok = all(std::make_integer_sequence<std::uint64_t, 48>{});
    return ok ? 0 : 1;
}
