#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T>
bool run() {
    linalg::matrix<T, 2, 160> m{};
    m.cell[0][159] = 7;
    m.swap_rows(0, 1);
    return m.cell[1][159] == 7 && m.cell[0][159] == 0;
}

int main() { return run<int>() && run<double>() ? 0 : 1; }
