// Slip: the init-capture copies an lvalue generator, so the caller's generator does not advance.
#include "lib.hpp"
struct counter {
    unsigned n = 0;
    unsigned operator()() { return n++; }
};
int main() {
    counter c;
    auto first = noise::draw<4>(c);
    auto second = noise::draw<4>(c);
    return first.cell[0] == 0 && second.cell[0] == 4 ? 0 : 1;
}
