// Columns are aligned to their size instead of their alignment, which pads arrays and structs wrongly.
#include "lib.hpp"

struct Position {
    float x, y, z;
};

int main() {
    return rowstore::row_bytes<Position, float> == 24 ? 0 : 1;
}
