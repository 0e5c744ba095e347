// Slip: "the output is empty" stands for "this is the first field", so leading empty fields lose their separators.
#include "lib.hpp"
int main() { return csvout::record(',', "", "Q1", "Q2") == ",Q1,Q2" ? 0 : 1; }
