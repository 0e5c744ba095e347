// Slip: std::swap is called by its qualified name, which bypasses a cell's own swap found by ADL.
#include "lib.hpp"
namespace game {
struct square { int position, piece; };
inline void swap(square& a, square& b) { std::swap(a.piece, b.piece); }
}
int main() {
    board::row<game::square, 2> r{{{0, 10}, {1, 20}}};
    board::mirror(r);
    return r.cells[0].position == 0 && r.cells[0].piece == 20 ? 0 : 1;
}
