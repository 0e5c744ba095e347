#include "lib.hpp"

int main() { return irq::enable_mask<1, 40>::value == ((1ull << 40) | 2) ? 0 : 1; }
