#include "lib.hpp"
#include <utility>
template <class V, std::size_t> using same = V;
template <class V, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    return std::is_same_v<simd::uniform_t<same<V, I>...>, V>;
}
static_assert(check<simd::vec<float, 4>>(std::make_index_sequence<64>{}));
static_assert(check<simd::vec<int, 8>>(std::make_index_sequence<48>{}));
int main() { return 0; }
