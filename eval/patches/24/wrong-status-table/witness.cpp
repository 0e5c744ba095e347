// An earlier entry overrides a later one, even when its value equals the default.
#include "lib.hpp"

using table::entry;
int main() { return table::lookup<7, 0, entry<7, 0>, entry<3, 30>, entry<7, 70>> == 0 ? 0 : 1; }
