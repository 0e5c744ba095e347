// Slip: __builtin_clz takes 32 bits, so sizes over 4 GiB are truncated.
#include "lib.hpp"
int main() { return addrbits::lines_for<(std::size_t(16) << 30)> == 34 ? 0 : 1; }
