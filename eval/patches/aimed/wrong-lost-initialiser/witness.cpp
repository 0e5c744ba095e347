// Slip: the array that replaces the recursive members has no {} initialiser, so the samples start indeterminate.
#include "lib.hpp"

constexpr int first_sample()
{
    dsp::delay_line<int, 3> line;
    return line.tap(2);
}
static_assert(first_sample() == 0);

int main() { return 0; }
