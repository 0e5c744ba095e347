// Slip: the type passes through a function's return value, which drops const from a scalar.
#include "lib.hpp"
#include <type_traits>

struct parse { using output = int; };
struct freeze { using output = const int; };

int main() { return std::is_same_v<flow::output_t<parse, freeze>, const int> ? 0 : 1; }
