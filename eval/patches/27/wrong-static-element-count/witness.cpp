#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return grid::element_count<3, grid::dynamic, 0>::value == 0 ? 0 : 1; }
