#include "lib.hpp"

constexpr std::uint8_t one[] = {7};
constexpr std::uint8_t full[] = {255, 255};
constexpr std::uint8_t abcde[] = {97, 98, 99, 100, 101};
constexpr std::uint8_t big[300] = {1};
static_assert(wire::fletcher16(one) == 0x0707);
static_assert(wire::fletcher16(full) == 0);
static_assert(wire::fletcher16(abcde) == 0xC8F0);
static_assert(wire::fletcher16(big) == (45 << 8 | 1));
static_assert(noexcept(wire::fletcher16(one)));

int main() {
    std::uint8_t a[] = {1, 2}, b[] = {2, 1};
    return wire::fletcher16(a) == 0x0403 && wire::fletcher16(b) == 0x0503 ? 0 : 1;
}
