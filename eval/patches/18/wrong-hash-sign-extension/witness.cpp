// Slip: each char is cast straight to uint32_t, so bytes of UTF-8 above 0x7f are sign-extended.
#include "lib.hpp"

int main() {
    std::uint32_t expected = 2166136261u;
    expected = (expected ^ 0xc3u) * 16777619u;
    expected = (expected ^ 0xa9u) * 16777619u;
    expected = (expected ^ 0x74u) * 16777619u;
    const std::uint32_t single = (2166136261u ^ 0xe9u) * 16777619u;
    return symbol::id<'\xc3', '\xa9', 't'> == expected && symbol::id<'\xe9'> == single ? 0 : 1;
}
