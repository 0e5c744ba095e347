// A step need not be a power of two: RGB pixels start at a multiple of three.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using header = frame::field<4>;
using pixels = frame::field<9, 3>;

int main() { return frame::layout<header, pixels>::size == 15 ? 0 : 1; }
