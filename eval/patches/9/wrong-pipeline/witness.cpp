// Slip: the type is recovered through a function's return value, which drops const from a scalar.
#include "lib.hpp"

int main() { return std::is_same_v<pipeline::output_t<char, float, const int>, const int> ? 0 : 1; }
