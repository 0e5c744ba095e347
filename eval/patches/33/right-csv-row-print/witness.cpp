#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

#include <sstream>

struct Opaque {};

int main() {
    std::ostringstream small, large;
    csv::print_row(small, std::array<Opaque, 0>{});
    csv::print_row(small, std::array<int, 3>{{1, -2, 3}});
    csv::print_row(large, std::array<int, 300>{});
    return small.str() == "\n1,-2,3\n" && large.str().size() == 600 ? 0 : 1;
}
