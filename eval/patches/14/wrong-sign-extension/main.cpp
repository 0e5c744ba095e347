#include "lib.hpp"
static_assert(ident::hash("") == ident::basis);
static_assert(ident::hash("a") == 0xe40c292cu);
constexpr auto texture = ident::hash(
    "assets/levels/harbour/district_north/warehouse/interior/props/crates/"
    "wooden_large/textures/high_resolution/weathered/albedo_variant_07.png");
constexpr auto mesh = ident::hash("assets/levels/harbour/district_north/warehouse/mesh.bin");
int main() { return texture != mesh ? 0 : 1; }
