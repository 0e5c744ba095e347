// Slip: fields after the first use sizeof, bypassing nested records and specialisations of the trait.
#include "lib.hpp"
using point = wire::record<int, int>;
int main() { return wire::size_of<wire::record<char, point>>::value == 1 + 2 * sizeof(int) ? 0 : 1; }
