#include "lib.hpp"
#include <utility>

template <class T, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    return ((vertexfmt::components<T[2][3][2][2][4][2][I + 1]>::value == 192 * (I + 1)) && ...);
}
static_assert(check<float>(std::make_index_sequence<60>{}));
static_assert(check<short>(std::make_index_sequence<60>{}));
int main() { return vertexfmt::components<float>::value == 1 ? 0 : 1; }
