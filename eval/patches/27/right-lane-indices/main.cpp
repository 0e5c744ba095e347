#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return simd::lane_span<0, 128>::type::size + simd::lane_span<128, 128>::type::size +
           simd::lane_span<16, 64>::type::size == 320 ? 0 : 1;
}
