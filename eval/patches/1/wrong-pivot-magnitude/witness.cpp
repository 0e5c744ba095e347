// Fault: among entries of equal magnitude the last now wins, not the first, so the pivot's sign can flip.
#include "lib.hpp"

int main() { return linalg::pivot(1.0, -4.0, 2.0, 4.0, 0.5) == -4.0 ? 0 : 1; }
