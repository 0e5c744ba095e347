#include "lib.hpp"
#include <cstddef>
#include <utility>

static_assert(wire::signature<>() == wire::fnv_basis);
static_assert(wire::signature<>(7) == 7);
static_assert(wire::signature<'a'>() == 0xe40c292cu);
static_assert(wire::signature<0>() != wire::signature<>());
static_assert(wire::signature<1, 255>() != wire::signature<255, 1>());
static_assert(wire::signature<1, 2, 3>() == wire::signature<3>(wire::signature<1, 2>()));
static_assert(noexcept(wire::signature<1>()));

template <std::size_t... I>
std::uint32_t wide(std::index_sequence<I...>) { return wire::signature<static_cast<std::uint8_t>(I)...>(5); }

int main() {
    std::uint32_t want = 5;
    for (int i = 0; i < 300; ++i) want = wire::fnv_step(want, static_cast<std::uint8_t>(i));
    return wide(std::make_index_sequence<300>{}) == want ? 0 : 1;
}
