#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct cell {
    explicit cell(int w) : width(w) {}
    cell(double v) : value(v) {}
    int width = 0;
    double value = 0;
};

int main() {
    const auto row = table::make_row<cell>(1.5, 3);
    return row[1].value == 3.0 && row[1].width == 0 ? 0 : 1;
}
