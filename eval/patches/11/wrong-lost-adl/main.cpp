#include "lib.hpp"
#include <utility>

template <class T, int... I>
constexpr std::size_t samples(std::integer_sequence<int, I...>) { return wire::packet_size(T(I)...); }

static_assert(samples<short>(std::make_integer_sequence<int, 80>{}) == 164);
static_assert(samples<double>(std::make_integer_sequence<int, 60>{}) == 484);
int main() { return wire::fits_mtu(wire::packet_size('a', 1)) ? 0 : 1; }
