// Slip: a dynamic extent is detected by the product's sign, so two of them cancel out.
#include "lib.hpp"

int main() {
    return tensor::static_size<tensor::dynamic, tensor::dynamic, 3> == tensor::dynamic ? 0 : 1;
}
