#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using wire::fnv_step;
static_assert(wire::tag_hash<'a'>() == 0xe40c292cu);
static_assert(wire::tag_hash<0>(0) == 0);
static_assert(wire::tag_hash<255, 1>(7) == fnv_step(fnv_step(7, 255), 1));
static_assert(noexcept(wire::tag_hash<1>()));
template <std::size_t... I>
std::uint32_t big(std::index_sequence<I...>) { return wire::tag_hash<static_cast<unsigned char>(I)...>(); }
int main() {
    std::uint32_t h = wire::fnv_basis;
    for (int i = 0; i < 300; ++i) h = fnv_step(h, static_cast<unsigned char>(i));
    return big(std::make_index_sequence<300>{}) == h ? 0 : 1;
}
