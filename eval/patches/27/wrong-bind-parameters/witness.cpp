#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    sql::statement s;
    sql::bind_all(s, int(I)...);
    return s.bound == 300;
}
int main() { return run(std::make_index_sequence<300>{}) ? 0 : 1; }
