// Slip: when two routes have the same id, the last now wins instead of the first.
#include "lib.hpp"

using canbus::route;
int main() { return canbus::queue_for<7, route<7, 3>, route<8, 1>, route<7, 0>>::value == 3 ? 0 : 1; }
