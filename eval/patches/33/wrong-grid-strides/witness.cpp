#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return grid::stride<0, 0, 4, 5>::value == 20 ? 0 : 1; }
