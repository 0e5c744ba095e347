// Fault: the product is kept in 32 bits, so strides of 2^32 or more wrap.
#include "lib.hpp"

static_assert(nd::stride_v<3, nd::Shape<2048, 2048, 2048, 3>> == 8589934592ull);

int main() {}
