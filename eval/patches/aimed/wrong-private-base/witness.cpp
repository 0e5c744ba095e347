// Slip: the convertibility test was dropped as redundant, so private and ambiguous bases count.
#include "lib.hpp"

class adapter : host::plugin {};

int main() { return host::plugin_count<adapter>::value == 0 ? 0 : 1; }
