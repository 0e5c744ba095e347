// Fault: among patterns of equal cost the rewrite picks the last listed; the original picks the first.
#include "lib.hpp"

struct Fixed {
    int op;
    unsigned cycles;
    int machine_op() const { return op; }
    unsigned cost(const isel::Node&) const { return cycles; }
};

int main() {
    const Fixed mul{10, 3}, shl{11, 1}, lea{12, 1};
    return isel::select(isel::Node{1, 32, 2}, mul, shl, lea).machine_op == 11 ? 0 : 1;
}
