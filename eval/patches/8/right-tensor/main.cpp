#include "lib.hpp"
#include <type_traits>

// A register of qubits, with Inner values for each amplitude.
template <std::size_t Inner, std::size_t... I>
constexpr bool state(std::index_sequence<I...>) {
    using L = nd::row_major<nd::dims<(I * 0 + 2)..., Inner>>;
    constexpr std::size_t n = sizeof...(I);
    return L::elements == (Inner << n) &&
           std::is_same_v<typename L::strides, nd::dims<(Inner << (n - 1 - I))..., 1>>;
}
template <std::size_t... K>
constexpr bool states() { return (state<K>(std::make_index_sequence<28>{}) && ...); }

int main() { return states<3, 4, 5, 6, 7, 8, 9, 10, 11, 12>() ? 0 : 1; }
