#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
constexpr std::size_t column(std::index_sequence<I...>) { return tty::column_width<(K + I * 7 % 60)...>(); }

template <std::size_t... K>
bool all(std::index_sequence<K...>) { return ((column<K>(std::make_index_sequence<60>{}) == K + 61) && ...); }

int main() { return all(std::make_index_sequence<30>{}) ? 0 : 1; }
