// Slip: memmove replaces a forward copy, so a match that overlaps its output no longer repeats.
#include "lib.hpp"

int main()
{
    lz::byte window[8] = {7};
    lz::copy_match<5>(window + 1, window);
    return window[5] == 7 ? 0 : 1;
}
