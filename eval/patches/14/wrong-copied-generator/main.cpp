#include "lib.hpp"
struct counter {
    unsigned n = 0;
    constexpr unsigned operator()() { return n++; }
};
static_assert(noise::draw<64>(counter{}).cell[63] == 63);
static_assert(noise::draw<100>(counter{}).cell[99] == 99);
static_assert(noise::draw<128>(counter{5}).cell[10] == 15);
int main() { return 0; }
