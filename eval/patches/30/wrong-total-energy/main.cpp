#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
double run(std::index_sequence<I...>) { return physics::mean(physics::joules{I * 0.5}...); }

int main() { return run(std::make_index_sequence<129>{}) == 32.0 ? 0 : 1; }
