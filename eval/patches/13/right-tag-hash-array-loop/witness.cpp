#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(wire::tag_hash<'a'>() == 0xe40c292cu);
static_assert(wire::tag_hash<'f', 'o', 'o', 'b', 'a', 'r'>() == 0xbf9cf968u);
static_assert(wire::tag_hash<1, 2>() != wire::tag_hash<2, 1>());
static_assert(wire::tag_hash<0>(0) == 0);
static_assert(wire::tag_hash<255, 0>(7) == wire::mix(wire::mix(7, 255), 0));
static_assert(noexcept(wire::tag_hash<1>()));

template <std::size_t... I>
bool long_tag(std::index_sequence<I...>) {
    std::uint32_t want = 5;
    for (std::size_t i = 0; i != sizeof...(I); ++i) want = wire::mix(want, static_cast<unsigned char>(i));
    return wire::tag_hash<static_cast<unsigned char>(I)...>(5) == want;
}

int main() { return long_tag(std::make_index_sequence<300>{}) ? 0 : 1; }
