#include "lib.hpp"

#define PART "assets/levels/forest/textures/high/bark/"

constexpr auto letter = strid::id("a");
constexpr auto folder = strid::id(PART);
constexpr auto albedo = strid::id(PART PART PART PART "albedo.png");
constexpr auto normal = strid::id(PART PART PART PART PART PART PART PART PART "normal.png");

int main()
{
    constexpr bool ok = letter == 0xe40c292cu && folder != albedo && albedo != normal;
    return ok ? 0 : 1;
}
