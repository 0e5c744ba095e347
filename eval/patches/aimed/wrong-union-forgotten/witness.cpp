// Slip: __is_class is taken to cover unions.
#include "lib.hpp"

union number { int i; float f; };

int main() { return callconv::indirect_args<int, number>::value == 1 ? 0 : 1; }
