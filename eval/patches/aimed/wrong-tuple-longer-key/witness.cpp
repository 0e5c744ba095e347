// Slip: a prefix with more columns than the key now counts as a prefix of it.
#include "lib.hpp"
int main() { return keyidx::is_prefix(std::make_tuple(1, 2, 3), std::make_tuple(1, 2)) ? 1 : 0; }
