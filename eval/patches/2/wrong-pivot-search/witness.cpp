// Fault: among entries of equal magnitude the last row wins, where the first did.
#include "lib.hpp"

int main() { return smalllu::find_pivot(1.0, -4.0, 2.0, 4.0).row == 1 ? 0 : 1; }
