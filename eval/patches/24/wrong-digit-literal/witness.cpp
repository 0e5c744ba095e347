// Digit separators in a literal are skipped.
#include "lib.hpp"

using lit::operator""_c;
int main() { return decltype(1'000'000_c)::value == 1000000 ? 0 : 1; }
