#include "lib.hpp"
#include <utility>

template <std::size_t Inner, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    constexpr std::size_t n = sizeof...(I);
    const std::size_t got[] = {ndshape::stride<I, 2, 3, 2, 4, 2, 3, 2, 5, 2, 3, 2, 4, 2, 3, 2, 2, 3, 2, 2, Inner>::value...};
    return got[n - 1] == 1 && got[n - 2] == Inner && got[0] == 3 * got[1];
}
using axes = std::make_index_sequence<20>;
static_assert(check<4>(axes{}));
static_assert(check<7>(axes{}));
static_assert(check<8>(axes{}));
static_assert(check<16>(axes{}));
int main() { return 0; }
