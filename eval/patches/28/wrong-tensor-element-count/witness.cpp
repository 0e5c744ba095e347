#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return nd::element_count<4, nd::dynamic, 0> != 0; }
