#include "lib.hpp"

template <std::size_t... I>
constexpr std::size_t total(lanes::indices<I...>) { return (I + ... + 0); }
template <std::size_t... S>
constexpr bool check(std::index_sequence<S...>) { return ((total(lanes::strided<S, 4, 100>{}) == 100 * S + 19800) && ...); }
int main() { return check(std::make_index_sequence<8>{}) ? 0 : 1; }
