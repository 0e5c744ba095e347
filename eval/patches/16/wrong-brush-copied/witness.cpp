// Slip: the helper takes the brush by value, so the caller's stateful brush no longer advances.
#include "lib.hpp"
struct gradient { int next = 0; int operator()() { return next++; } };
int main() {
    int line[8] = {};
    gradient g;
    raster::paint<4>(line, g);
    raster::paint<4>(line + 4, g);
    return line[7] == 7 ? 0 : 1;
}
