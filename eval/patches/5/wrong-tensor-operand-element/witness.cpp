// Fault: the element type passes through a function's return type, which drops const from scalar elements.
#include "lib.hpp"

int main() {
    using gemm = einsum::operands<const float, const float, float>;
    const float weights[] = {1.0f, 2.0f};
    const einsum::operand_descriptor<1, gemm> desc{weights, 2};
    return desc.data[1] == 2.0f ? 0 : 1;
}
