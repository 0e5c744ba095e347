// Fault: each stage's result is converted back to the sample type, so a wider intermediate (float) is truncated.
#include "lib.hpp"

int main() {
    unsigned char row[2] = {64, 200};
    tonemap::transform_row(
        row, 2,
        [](unsigned char v) { return v / 256.0f; },
        [](float v) { return v * 0.5f; },
        [](float v) { return v * 256.0f; });
    return row[0] == 32 && row[1] == 100 ? 0 : 1;
}
