#include "lib.hpp"

template <int... X>
constexpr int count(raster::origins<X...>) { return sizeof...(X); }

template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) {
    return ((count(raster::tile_origins<K, 512 + K, 16>{}) == 32) && ...) &&
           ((count(raster::tile_origins<K, 650 + K, 32>{}) == 21) && ...);
}
int main() { return all(std::make_integer_sequence<int, 30>{}) ? 0 : 1; }
