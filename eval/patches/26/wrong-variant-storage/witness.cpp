// The buffer is aligned for the strictest type, even if that is not the largest.
#include "lib.hpp"

struct name { char text[20]; };
static_assert(alignof(store::buffer<name, double>) == alignof(double));

int main() {}
