#include "lib.hpp"

constexpr auto grass = assets::id("textures/terrain/highlands/summer/grass_with_flowers_albedo_2048.png");
constexpr auto steps = assets::id("sounds/characters/footsteps/gravel_running_03.ogg");
static_assert(assets::id("a") == 0xe40c292cu);

int main() { return grass != steps ? 0 : 1; }
