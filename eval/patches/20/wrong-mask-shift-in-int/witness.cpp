// Slip: pins after the first are shifted as int, so pin 31 sign-extends and higher pins do not compile.
#include "lib.hpp"
int main() { return gpio::pin_mask<0, 31> == 0x80000001ull ? 0 : 1; }
