#include "lib.hpp"
#include <utility>

template <std::size_t N> struct node { char bytes[N]; };

template <std::size_t K, std::size_t... I>
constexpr bool arena(std::index_sequence<I...>) { return pool::block_size<node<K + I + 1>...> == K + 24; }
template <std::size_t... K>
constexpr bool all(std::index_sequence<K...>) { return (arena<K>(std::make_index_sequence<24>{}) && ...); }
int main() { return all(std::make_index_sequence<48>{}) ? 0 : 1; }
