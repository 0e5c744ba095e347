#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr bool overlapping() {
    raster::pixel row[4] = {1, 1, 1, 1};
    raster::add_weighted<3>(row + 1, row, 2);
    return row[0] == 1 && row[1] == 3 && row[2] == 7 && row[3] == 15;
}
static_assert(overlapping());

int main() {
    raster::add_weighted<0>(nullptr, nullptr, 1);
    raster::add_weighted<2, 5>(nullptr, nullptr, 1);
    raster::pixel dst[300] = {}, src[300] = {};
    for (auto& p : src) p = 0x80000001u;
    raster::add_weighted<300, 1>(dst, src, 2);
    return dst[0] == 0 && dst[1] == 2 && dst[299] == 2 ? 0 : 1;
}
