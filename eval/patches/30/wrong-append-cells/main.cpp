#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I>
bool run(std::integer_sequence<int, I...>) {
    const auto row = table::make_row<int>(I...);
    return row.size() == sizeof...(I) && row[17] == 17;
}

int main() { return run(std::make_integer_sequence<int, 150>{}) ? 0 : 1; }
