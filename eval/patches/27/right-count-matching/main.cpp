#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> std::size_t run(std::index_sequence<I...>) {
    auto even = [](int v) { return v % 2 == 0; };
    return query::count_matching(even, int(I)...);
}
int main() { return run(std::make_index_sequence<180>{}) == 90 ? 0 : 1; }
