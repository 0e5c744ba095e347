#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    std::size_t next = 0;
    bool ordered = true;
    auto step = [&](auto lane) { ordered = ordered && decltype(lane)::value == next++; };
    simd::for_each_lane<0>(step);
    simd::for_each_lane<300>(step);
    return ordered && next == 300 ? 0 : 1;
}
