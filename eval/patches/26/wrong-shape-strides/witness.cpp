// An empty batch has the same strides as a full one.
#include "lib.hpp"

static_assert(tensor::stride<tensor::shape<0, 3, 4>, 0>::value == 12);
static_assert(tensor::stride<tensor::shape<0, 3, 4>, 2>::value == 1);

int main() {}
