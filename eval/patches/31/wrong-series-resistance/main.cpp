#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> double run(std::index_sequence<I...>) { return circuit::in_series(T{double(I)}...); }
int main() { return !(run<double>(std::make_index_sequence<200>{}) == 19900 && run<circuit::Resistor>(std::make_index_sequence<180>{}) == 16110); }
