#include "lib.hpp"

static_assert(sizeof(dsp::delay_line<float, 63>) == 64 * sizeof(float) + sizeof(std::size_t));
static_assert(sizeof(dsp::delay_line<double, 47>) == 48 * sizeof(double) + sizeof(std::size_t));
static_assert(sizeof(dsp::delay_line<short, 31>) == 32 * sizeof(short) + sizeof(std::size_t));

int main() { return 0; }
