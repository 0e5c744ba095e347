#include "lib.hpp"
#include <utility>
template <std::size_t Last>
constexpr bool check() {
    using s = ndshape::shape<4, 2, 2, 3, 1, 2, 5, 2, 1, 2, Last>;
    return s::stride == 480 * Last && s::size == 1920 * Last;
}
template <std::size_t... I>
constexpr bool check_all(std::index_sequence<I...>) { return (check<I + 1>() && ...); }
int main() {
    constexpr bool ok = check_all(std::make_index_sequence<32>{});
    return ok ? 0 : 1;
}
