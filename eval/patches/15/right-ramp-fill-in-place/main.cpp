#include "lib.hpp"

int main() {
  constexpr auto small = synth::ramp<32>(0, 1000);
  constexpr auto large = synth::ramp<160>(5, 3);
  return small[31] == 31000 && large[0] == 5 && large[159] == 482 ? 0 : 1;
}
