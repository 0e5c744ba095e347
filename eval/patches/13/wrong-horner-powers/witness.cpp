// Slip: Horner's scheme became a sum of powers, which rounds differently and loses a small term.
#include "lib.hpp"
int main() { return calib::curve(1.0, 1.0, 1e17, -1e17) == 1.0 ? 0 : 1; }
