// Fault: padding is worked out from zero and not from Base, which is wrong when a later member is more strictly aligned than the start.
#include "lib.hpp"

struct alignas(16) Vec4 {
    float v[4];
};

static_assert(gpu::block_end_v<12, float, Vec4> == 32);

int main() {}
