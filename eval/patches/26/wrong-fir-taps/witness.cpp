// Floating-point taps are added from the last, so a small tail is not lost.
#include "lib.hpp"

int main()
{
    const float h[] = {16777216.0f, 1.0f, 1.0f};
    const float x[] = {1.0f, 1.0f, 1.0f};
    return dsp::filter(h, x) == 16777218.0f ? 0 : 1;
}
