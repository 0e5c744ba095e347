#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    sql::statement s;
    sql::bind_all(s, int(I)...);
    return s.bound == int(sizeof...(I)) && s.values[99] == 99;
}
int main() { return run(std::make_index_sequence<180>{}) ? 0 : 1; }
