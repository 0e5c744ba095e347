// Slip: the fold undoes the later steps first-to-last, where the recursion unwound last-to-first.
#include "lib.hpp"

struct assign {
    int* target;
    int value;
    int old = 0;
    bool apply() {
        if (value < 0) return false;
        old = *target;
        *target = value;
        return true;
    }
    void undo() { *target = old; }
};

int main() {
    int x = 0, y = 0;
    assign a{&x, 1}, b{&y, 2}, c{&y, 3}, d{&x, -1};
    return !txn::commit(a, b, c, d) && x == 0 && y == 0 ? 0 : 1;
}
