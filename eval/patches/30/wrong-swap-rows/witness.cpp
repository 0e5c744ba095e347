#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace sheet {
struct cell { int address, value; };
void swap(cell& a, cell& b) { std::swap(a.value, b.value); }
}

int main() {
    linalg::matrix<sheet::cell, 2, 1> m{};
    m.cell[0][0] = {1, 10};
    m.cell[1][0] = {2, 20};
    m.swap_rows(0, 1);
    return m.cell[0][0].address == 1 && m.cell[0][0].value == 20 ? 0 : 1;
}
