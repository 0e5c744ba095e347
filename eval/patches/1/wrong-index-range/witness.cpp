// Fault: the length is rounded for positive steps only, so some descending ranges run on to Stop or past it.
#include "lib.hpp"
#include <type_traits>

int main() { return std::is_same_v<slice::range<6, 0, -2>, slice::indices<6, 4, 2>> ? 0 : 1; }
