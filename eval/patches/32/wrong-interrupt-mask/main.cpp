#include "lib.hpp"
#include <utility>

template <unsigned K, unsigned... I>
constexpr bool board(std::integer_sequence<unsigned, I...>) {
    return irq::enable_mask<I..., 16 + K % 8, 24 + K / 8>::value == (0xFFFFull | 1ull << (16 + K % 8) | 1ull << (24 + K / 8));
}
template <unsigned... K>
constexpr bool all(std::integer_sequence<unsigned, K...>) { return (board<K>(std::make_integer_sequence<unsigned, 16>{}) && ...); }
int main() { return all(std::make_integer_sequence<unsigned, 48>{}) ? 0 : 1; }
