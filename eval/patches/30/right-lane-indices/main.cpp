#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return simd::all_lanes<64>::count + simd::all_lanes<256>::count + simd::all_lanes<400>::count == 720 ? 0 : 1; }
