#include "repeat.hpp"

void emit(int tap, float sample);
void mute(int tap);

void play_block(const float* samples)
{
    dsp::Repeat<0, 48>{}([samples](auto i) { emit(i.value, samples[i.value]); });
}

void play_even(const float* samples)
{
    dsp::Repeat<48, 112, 2>{}([samples](auto i) { emit(i.value, samples[i.value]); });
}

void mute_tail()
{
    dsp::Repeat<112, 160>{}([](int i) { mute(i); });
}
