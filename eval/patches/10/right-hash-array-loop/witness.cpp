#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace wire;
static_assert(digest(literal<>{}) == fnv_basis);
static_assert(digest(literal<>{}, 7) == 7);
static_assert(digest(literal<'a'>{}) == 0xe40c292cu);
static_assert(digest(literal<0, 255>{}, 9) == fnv_step(fnv_step(9, 0), 255));
static_assert(digest(literal<1, 2>{}) != digest(literal<2, 1>{}));
static_assert(noexcept(digest(literal<1>{})));

template <std::size_t... I>
std::uint32_t long_name(std::index_sequence<I...>) { return digest(literal<static_cast<unsigned char>(I)...>{}); }

int main() {
    std::uint32_t want = fnv_basis;
    for (int i = 0; i < 300; ++i) want = fnv_step(want, static_cast<unsigned char>(i));
    return long_name(std::make_index_sequence<300>{}) == want ? 0 : 1;
}
