#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    return !(tiling::best_tile<1000, 256>::value == 250 && tiling::tile_count<4096, 200> == 32 &&
             tiling::best_tile<1009, 256>::value == 1);
}
