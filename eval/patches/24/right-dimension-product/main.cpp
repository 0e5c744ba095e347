#include "lib.hpp"

template <int K> using d = units::dim<K, -K, 2 * K, 0, K, 3 * K, -2 * K, K, K>;
template <int... K>
constexpr bool check(std::integer_sequence<int, K...>) {
    return (std::is_same_v<units::product_t<d<K>, d<K + 1>>, d<2 * K + 1>> && ...);
}
int main() { return check(std::make_integer_sequence<int, 100>{}) ? 0 : 1; }
