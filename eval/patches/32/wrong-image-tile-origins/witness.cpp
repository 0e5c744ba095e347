#include "lib.hpp"
#include <type_traits>

int main() { return std::is_same_v<raster::tile_origins<64, 64, 16>, raster::origins<>> ? 0 : 1; }
