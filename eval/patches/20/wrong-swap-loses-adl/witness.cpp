// Slip: the qualified std::swap skips an element type's own swap, which was found by ADL.
#include "lib.hpp"
namespace app {
struct cell {
    int slot;  // stays in its place
    int payload;
    friend void swap(cell& a, cell& b) { std::swap(a.payload, b.payload); }
};
}
int main() {
    int ids[] = {1, 2};
    app::cell cells[] = {{0, 10}, {1, 20}};
    columnar::swap_rows(0, 1, ids, cells);
    return cells[0].slot == 0 && cells[0].payload == 20 ? 0 : 1;
}
