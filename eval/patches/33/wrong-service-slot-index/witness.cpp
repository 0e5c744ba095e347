#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Logger;
struct Clock;

int main() { return di::slot_of<Logger, Clock, Logger, Logger>::value == 1 ? 0 : 1; }
