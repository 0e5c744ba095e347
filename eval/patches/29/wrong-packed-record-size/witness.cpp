#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return layout::end_offset<2, char, int>::value != 8; }
