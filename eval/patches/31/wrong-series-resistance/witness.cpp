#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return circuit::in_series(0.1, 0.2, 0.3) != 0.1 + (0.2 + 0.3); }
