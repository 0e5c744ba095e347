#include "lib.hpp"
#include <type_traits>

static_assert(synth::ramp<0>(1, 2).empty());
static_assert(synth::ramp<1>(7, 9)[0] == 7);
static_assert(synth::ramp<3>(0xffffffffu, 1)[1] == 0);
static_assert(synth::ramp<4>(0, 0x80000000u)[3] == 0x80000000u);
static_assert(synth::ramp<5>(4, 0)[4] == 4);
static_assert(std::is_same_v<decltype(synth::ramp<2>(0, 0)), std::array<synth::phase, 2>>);
static_assert(noexcept(synth::ramp<2>(0, 0)));

int main(int argc, char**) {
  const auto start = static_cast<synth::phase>(argc);
  const auto r = synth::ramp<20>(start, 0xf0000001u);
  for (synth::phase i = 0; i < 20; ++i)
    if (r[i] != start + i * 0xf0000001u) return 1;
  return 0;
}
