#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(tiling::best_tile<12, 0>::value == 1 && tiling::best_tile<0, 7>::value == 7);
static_assert(tiling::best_tile<5, 300>::value == 5 && tiling::best_tile<4294967295u, 256>::value == 255);
static_assert(std::is_same_v<decltype(tiling::best_tile<6, 4>::value), const unsigned>);
int main() {}
