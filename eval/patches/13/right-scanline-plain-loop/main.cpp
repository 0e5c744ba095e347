#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Width>
bool blend() {
    raster::pixel dst[Width] = {}, src[Width] = {};
    for (std::size_t i = 0; i != Width; ++i) src[i] = static_cast<raster::pixel>(i);
    raster::add_weighted<Width>(dst, src, 3);
    for (std::size_t i = 0; i != Width; ++i)
        if (dst[i] != 3 * i) return false;
    return true;
}

template <std::size_t... I>
bool blend_all(std::index_sequence<I...>) { return (blend<32 + 4 * I>() && ...); }

int main() { return blend_all(std::make_index_sequence<16>{}) ? 0 : 1; }
