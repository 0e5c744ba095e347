// Slip: broadcasting is taken for the maximum, but an empty axis with an extent of 1 broadcasts to 0.
#include "lib.hpp"

int main() { return tensor::broadcast<1, 0, 1>::value == 0 ? 0 : 1; }
