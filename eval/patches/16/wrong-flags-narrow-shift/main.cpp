#include "lib.hpp"
#include <utility>
template <unsigned... I>
constexpr std::uint64_t bus(std::integer_sequence<unsigned, I...>) { return gpio::pin_mask<I...>::value; }
static_assert(bus(std::make_integer_sequence<unsigned, 24>{}) == 0xffffff);
static_assert(bus(std::make_integer_sequence<unsigned, 20>{}) == 0xfffff);
static_assert(bus(std::make_integer_sequence<unsigned, 16>{}) == 0xffff);
static_assert(bus(std::make_integer_sequence<unsigned, 12>{}) == 0xfff);
int main() {
    gpio::port p;
    p.set<1, 3, 5>();
    p.clear<3>();
    return p.out == 34 ? 0 : 1;
}
