// Fault: the type passes through a function's return, which drops const from a scalar port.
#include "lib.hpp"

int main() {
  using B = dspbus::Bus<const float, float>;
  const float input = 0.5f;
  dspbus::port_pointer_t<0, B> in = &input;
  return *in == 0.5f ? 0 : 1;
}
