#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int K, int... I>
constexpr bool one(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename nd::transposed<nd::axes<(K + I)...>>::type, nd::axes<(K + 47 - I)...>>;
}

template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (one<K>(std::make_integer_sequence<int, 48>{}) && ...); }

int main() { return all(std::make_integer_sequence<int, 30>{}) ? 0 : 1; }
