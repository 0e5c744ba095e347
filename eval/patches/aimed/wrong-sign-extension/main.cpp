#include "lib.hpp"

static_assert(assetid::id("a") == 0xe40c292cu);
static_assert(assetid::id("textures/terrain/highlands/grass_wet_albedo_2048.ktx2") !=
              assetid::id("textures/terrain/highlands/grass_wet_normal_2048.ktx2"));

int main() { return 0; }
