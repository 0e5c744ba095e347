#include "lib.hpp"

int main() {
    constexpr auto a = assetid::id("assets/levels/northern_coast/lighthouse/interior/materials/"
                                   "spiral_staircase/weathered_cast_iron/variants/winter/albedo_4096.ktx2");
    constexpr auto b = assetid::id("assets/ui/cursor.png");
    constexpr auto c = assetid::id("a");
    return a != b && c == 0xe40c292cu ? 0 : 1;
}
