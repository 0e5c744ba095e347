#include "routing.hpp"

using drums = mixer::routing_order<mixer::channels<14, 3, 22, 9, 3, 17, 5, 30, 11, 22, 1, 8, 19, 6>>::type;
using strings = mixer::routing_order<mixer::channels<40, 37, 33, 41, 28, 33, 25, 44, 21, 26, 18, 40, 12, 15>>::type;
using voices = mixer::routing_order<mixer::channels<7, 52, 2, 48, 13, 50, 4, 46, 10, 7, 16, 20>>::type;

template <int... Ids>
static float mix(const float* in, mixer::channels<Ids...>) {
    return (0.0f + ... + in[Ids]) / sizeof...(Ids);
}

float mix_drums(const float* in) { return mix(in, drums{}); }
float mix_strings(const float* in) { return mix(in, strings{}); }
float mix_voices(const float* in) { return mix(in, voices{}); }
