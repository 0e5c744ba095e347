#include "lib.hpp"
#include <utility>

template <int K, int... I>
constexpr bool history(std::integer_sequence<int, I...>) { return schema::ascending<(20200000LL + K * 100 + I)...>::value; }
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (history<K>(std::make_integer_sequence<int, 30>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) && !schema::ascending<1, 3, 2>::value ? 0 : 1; }
