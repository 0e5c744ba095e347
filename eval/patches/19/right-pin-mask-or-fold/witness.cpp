#include "lib.hpp"
#include <type_traits>

using gpio::bus;

struct display : bus<1, 2, 4> {};

static_assert(gpio::port_mask(bus<>{}) == 0);
static_assert(gpio::port_mask(bus<0>{}) == 1);
static_assert(gpio::port_mask(bus<3, 3, 3>{}) == 8);
static_assert(gpio::port_mask(bus<0, 63>{}) == 0x8000000000000001ull);
static_assert(gpio::port_mask(bus<64, 1, 0xffffffffu>{}) == 2);
static_assert(gpio::port_mask(display{}) == 22);
static_assert(noexcept(gpio::port_mask(bus<5>{})));
static_assert(std::is_same_v<decltype(gpio::port_mask(bus<5>{})), std::uint64_t>);

int main()
{
    volatile std::uint64_t port = 1;
    return gpio::raise(port, display{}) == 23 && gpio::raise(port, bus<>{}) == 1 ? 0 : 1;
}
