#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return units::rescale(5, 0.5, 2) != 4; }
