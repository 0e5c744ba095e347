// Fault: the moving bit is a 32-bit unsigned, so nullable columns from the 33rd on are missing from the mask.
#include "lib.hpp"

#define EIGHT int, int, int, int, int, int, int, int
using survey = rowkit::table<EIGHT, EIGHT, EIGHT, EIGHT, long, rowkit::nullable<int>>;

int main() { return survey::accepts(1ull << 33) && !survey::accepts(1ull << 32) ? 0 : 1; }
