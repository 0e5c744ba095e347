#include "lib.hpp"
#include <utility>

template <int Shift, int... I>
constexpr std::uint32_t path(std::integer_sequence<int, I...>) {
    return asset::id<static_cast<char>('a' + (I + Shift) % 26)...>;
}
using letters = std::make_integer_sequence<int, 90>;

static_assert(asset::id<'a'> == 0xe40c292cu);
static_assert(path<0>(letters{}) != path<1>(letters{}));
static_assert(path<2>(letters{}) == path<28>(letters{}));
int main() { return 0; }
