// Fault: the values are no longer copied before the first write, so arguments that alias the row read overwritten entries.
#include "lib.hpp"

int main() {
    const int start[] = {0, 3};
    const int cols[] = {0, 1, 2};
    double v[] = {1.0, 2.0, 3.0};
    const csrkit::csr_view<double> m{start, cols, v};
    csrkit::set_row(m, 0, v[2], v[0], v[1]);
    return v[0] == 3.0 && v[1] == 1.0 && v[2] == 2.0 ? 0 : 1;
}
