// Slip: overload deduction replaces partial specialisation, and also matches classes derived from a group.
#include "lib.hpp"

struct point : table::group<float, float, float> {};

int main() { return table::column_count<int, point>::value == 2 ? 0 : 1; }
