// Slip: the fold adds where the recursion or-ed, so a pin named twice carries into the next.
#include "lib.hpp"
constexpr unsigned spi_clock = 5, spi_data = 7, status_led = 5;
static_assert(gpio::mask<spi_clock, spi_data, status_led> == 0xa0);
int main() { return 0; }
