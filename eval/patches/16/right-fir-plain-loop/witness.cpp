#include "lib.hpp"

constexpr dsp::sample c[] = {1, 10, 100}, h[] = {1, 2, 3};
static_assert(dsp::fir<0>(nullptr, nullptr) == 0);
static_assert(dsp::fir<1>(c, h) == 1);
static_assert(dsp::fir<3>(c, h) == 123);
static_assert(noexcept(dsp::fir<3>(c, h)));

int main() {
    dsp::sample loud[300];
    for (auto& s : loud) s = -32768;
    const dsp::accum y = dsp::fir<300>(loud, loud);
    return y == 300 * (dsp::accum{1} << 30) && dsp::saturate(y) == 32767 ? 0 : 1;
}
