#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct tier { static constexpr quota::budget limits{(N + 1) * 1024, false}; };
template <std::size_t... I>
constexpr std::size_t cap(std::index_sequence<I...>) { return quota::strictest<tier<I>...>::value; }
constexpr std::size_t bytes = cap(std::make_index_sequence<64>{});
int main() { return bytes == 1024 ? 0 : 1; }
