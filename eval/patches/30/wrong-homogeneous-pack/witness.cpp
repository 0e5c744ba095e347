#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return meta::homogeneous<int, const int, int>::value ? 1 : 0; }
