// Slip: the shift is done in int, so pin 31 sign-extends and higher pins do not compile.
#include "lib.hpp"
int main() { return gpio::pin_mask<0, 31>::value == 0x80000001ull ? 0 : 1; }
