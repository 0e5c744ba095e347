#include "lib.hpp"
#include <utility>

constexpr bool right(std::size_t cells, int lines) {
    return (std::size_t(1) << lines) >= cells && (std::size_t(1) << (lines - 1)) < cells;
}
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    return (right(I * 100003 + 5, addrbits::lines_for<I * 100003 + 5>) && ...);
}
static_assert(check(std::make_index_sequence<120>{}));
int main() { return addrbits::lines_for<1024> == 10 && addrbits::lines_for<1> == 0 ? 0 : 1; }
