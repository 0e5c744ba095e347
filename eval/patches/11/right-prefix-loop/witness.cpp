#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using trie::Key;
using trie::common_prefix;
constexpr Key<1> one{{7}}, other{{8}};
static_assert(common_prefix(one, one) == 1);
static_assert(common_prefix(one, other) == 0);
constexpr Key<4> a{{1, 2, 3, 4}}, b{{1, 2, 3, 255}}, c{{1, 0, 3, 0}};
static_assert(common_prefix(a, b) == 3);
static_assert(common_prefix(a, c) == 1);
static_assert(noexcept(common_prefix(a, b)));
static_assert(std::is_same_v<decltype(common_prefix(a, b)), std::size_t>);

int main() {
    Key<300> x{}, y{};
    if (common_prefix(x, y) != 300) return 1;
    y.bytes[299] = 1;
    return common_prefix(x, y) == 299 ? 0 : 2;
}
