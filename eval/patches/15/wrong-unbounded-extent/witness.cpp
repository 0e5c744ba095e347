// Slip: the builtin also strips arrays of unknown bound, which the recursion left alone.
#include "lib.hpp"

int main() { return std::is_same_v<gridio::cell_t<int[][4]>, int[][4]> ? 0 : 1; }
