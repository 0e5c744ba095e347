#include "lib.hpp"
#include <utility>

template <int Address, int... I>
bool frame_ok(std::integer_sequence<int, I...>) {
    constexpr std::uint8_t pec = smbus::crc8<(I * 3)..., Address>();
    return smbus::crc8<(I * 3)..., Address, pec>() == 0;
}
template <int... A>
bool all(std::integer_sequence<int, A...>) {
    return (frame_ok<A>(std::make_integer_sequence<int, 20>{}) && ...);
}
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
