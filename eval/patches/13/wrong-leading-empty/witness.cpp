// Slip: "line is empty" stands in for "first cell", so leading empty cells lose their separators.
#include "lib.hpp"
int main() { return csv::row(',', "", "b", "c") == ",b,c" ? 0 : 1; }
