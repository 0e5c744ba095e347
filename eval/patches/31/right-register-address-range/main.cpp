#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using Gpio = mmio::bank_t<0x40000000, 4, 200>;
using Dma = mmio::bank_t<0x40010000, 16, 160>;
using Irq = mmio::bank_t<0xE000E100, 4, 240>;
int main() { return Gpio::size + Dma::size + Irq::size != 600; }
