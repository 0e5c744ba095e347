#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return simd::make_lanes_t<64>::size + simd::make_lanes_t<256>::size + simd::make_lanes_t<400>::size != 720;
}
