#include "lib.hpp"
#include <type_traits>
#include <utility>

struct alignas(32) wide { char c; };
static_assert(gfx::layout_end<char>() == 1);
static_assert(gfx::layout_end<char, int, char>() == 9);
static_assert(gfx::layout_end<wide, char[3], const short>(1) == 70);

template <int... I>
std::size_t many(std::integer_sequence<int, I...>) {
    return gfx::layout_end<std::conditional_t<I % 2 == 0, char, int>...>();
}
int main() { return many(std::make_integer_sequence<int, 300>{}) == 1200 ? 0 : 1; }
