// Fault: every stage's result is narrowed to the sample type, so 16-bit audio loses its headroom between stages.
#include "lib.hpp"
#include <cstdint>

int main() {
  const std::int16_t in = 20000;
  return sigflow::process(in, sigflow::Gain<3>{}, sigflow::Gain<1, 4>{}) == 15000 ? 0 : 1;
}
