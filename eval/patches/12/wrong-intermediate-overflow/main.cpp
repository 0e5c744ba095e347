#include "lib.hpp"

static_assert(lottery::draws<49, 6> == 13983816);
static_assert(lottery::draws<52, 5> == 2598960);

int main() { return lottery::draws<10, 3> == 120 ? 0 : 1; }
