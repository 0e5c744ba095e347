// Slip: the count now comes from sizeof, which needs a complete type; the recursion stopped at rank zero without one.
#include "lib.hpp"

struct opaque;

static_assert(grid::flat<opaque>::count == 1);
static_assert(grid::flat<void>::count == 1);

int main() { return 0; }
