#include "lib.hpp"
constexpr int draw() {
    int line[96] = {};
    raster::paint<96>(line, raster::solid{2});
    raster::paint<32>(line, [] { return 5; });
    return line[0] + line[31] + line[32] + line[95];
}
static_assert(draw() == 14);
int main() { return 0; }
