// Slip: rounding up by a bit mask is right only for pages that are a power of two.
#include "lib.hpp"
static_assert(flash::image_end<0, flash::partition<100, 528>, flash::partition<10, 528>>::value == 538);
int main() { return 0; }
