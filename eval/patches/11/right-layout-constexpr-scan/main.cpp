#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct alignas(8) Node { char data[8]; };

template <std::size_t K, std::size_t... I>
constexpr bool one(std::index_sequence<I...>) { return arena::end_offset<8 * K + 1, Node<I>...>::value == 8 * K + 8 + 8 * 50; }

template <std::size_t... K>
constexpr bool all(std::index_sequence<K...>) { return (one<K>(std::make_index_sequence<50>{}) && ...); }

int main() { return all(std::make_index_sequence<30>{}) ? 0 : 1; }
