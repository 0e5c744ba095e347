#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int> struct column {};

template <int K, int... I>
constexpr bool query(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename orm::outer_joined<orm::row<column<K + I>...>>::type, orm::row<std::optional<column<K + I>>...>>;
}
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (query<K>(std::make_integer_sequence<int, 20>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
