// Fault: the new balance is rounded and not the interest, so an exact half cent at a negative rate goes the other way.
#include "lib.hpp"

static_assert(bond::accrued_v<10100, -50> == 10049);

int main() {}
