// Slip: keys are compared with ==, not by type and value, so enumerators of different enums collide.
#include "lib.hpp"

enum video { width, height };
enum audio { volume, balance };

int main() { return settings::slot_of<volume, width, height, volume, balance>::value == 2 ? 0 : 1; }
