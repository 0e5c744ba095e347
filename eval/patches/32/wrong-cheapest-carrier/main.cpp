#include "lib.hpp"
#include <utility>

template <int N>
struct carrier {
    static constexpr int id = N;
    static constexpr long price(int grams) { return 900 - N * 3 + grams / 10; }
};
template <int K, int... I>
bool region(std::integer_sequence<int, I...>) { return shipping::cheapest<carrier<K + I>...>(500).carrier == K + 15; }
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (region<K>(std::make_integer_sequence<int, 16>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
