#include "lib.hpp"

int main() {
    lz::byte window[256] = {};
    for (int i = 0; i < 100; ++i) window[i] = static_cast<lz::byte>(i);
    lz::byte* end = lz::emit_match<80>(window + 100, 100);
    end = lz::emit_match<16>(end, 40);
    return end == window + 196 && window[179] == 79 && window[180] == 40 ? 0 : 1;
}
