#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> double run(std::index_sequence<I...>) {
    return circuit::in_series(double(I)...).value;
}
int main() { return run(std::make_index_sequence<160>{}) == 12720.0 ? 0 : 1; }
