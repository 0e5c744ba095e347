#include "lib.hpp"
using namespace slab;
static_assert(taken<void, 0>(~0ULL) == 0);
static_assert(taken<void, 1>(2) == 0 && taken<void, 1>(3) == 1);
static_assert(taken<void, 33>(~0ULL) == 33);
static_assert(taken<void, 63>(1ULL << 63) == 0);
static_assert(taken<void, 64>(1ULL << 63) == 1);
static_assert(full<int, 64>(~0ULL) && full<int, 0>(0) && !full<int, 4>(0xF7));
int main() {
    volatile std::uint64_t bits = 0x8000000100000005ULL;
    return taken<void, 40>(bits) == 3 ? 0 : 1;
}
