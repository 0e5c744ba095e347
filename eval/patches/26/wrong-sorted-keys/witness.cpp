// A table of ranges may start at the lowest int.
#include "lib.hpp"
#include <climits>

static_assert(lookup::is_ascending<lookup::keys<INT_MIN, 0, 100>>::value);

int main() {}
