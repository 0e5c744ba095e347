#include "lib.hpp"

template <std::uint8_t Taps>
bool ramp() {
    dsp::window<Taps> h{}, x{};
    for (int i = 0; i < Taps; ++i) {
        h.q15[i] = 2;
        x.q15[i] = static_cast<std::int16_t>(i);
    }
    return dsp::convolve(h, x) == Taps * (Taps - 1);
}

int main() { return ramp<31>() && ramp<63>() && ramp<95>() && ramp<127>() && ramp<160>() ? 0 : 1; }
