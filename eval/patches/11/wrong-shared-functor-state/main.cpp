#include "lib.hpp"
#include <utility>

struct organ { constexpr void operator()(synth::voice& v) const { v.pitch = 440; v.gain = 3; } };

template <int... I>
constexpr int loudness(std::integer_sequence<int, I...>) {
    synth::voice bank[sizeof...(I)] = {};
    synth::load(organ{}, bank[I]...);
    return (bank[I].gain + ...);
}

static_assert(loudness(std::make_integer_sequence<int, 96>{}) == 288);
int main() { return 0; }
