#include "lib.hpp"

struct journal { int undone = 0; };
template <int N, bool Works>
struct step {
    static bool apply(journal&) { return Works; }
    static void undo(journal& j) { j.undone = j.undone * 10 + N; }
};
int main() {
    journal j;
    const bool ok = setup::install<journal, step<1, true>, step<2, true>, step<3, true>, step<4, false>>(j);
    return !ok && j.undone == 321 ? 0 : 1;
}
