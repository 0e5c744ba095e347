#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct alignas(128) line {};
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return arena::strictest_alignment<char[I + 1]..., line, int>;
}
static_assert(arena::strictest_alignment<> == 1);
static_assert(arena::strictest_alignment<line&, int[]> == 128);
int main() { return run(std::make_index_sequence<300>{}) == 128 ? 0 : 1; }
