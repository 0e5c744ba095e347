#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace gpio;
static_assert(pin_count<0>() == 0);
static_assert(pin_count<1>() == 1);
static_assert(pin_count<(1ull << 63)>() == 1);
static_assert(pin_count<~0ull>() == 64);
static_assert(pin_count<0xff00000000ull>() == 8);
static_assert(std::is_same_v<decltype(pin_count<3>()), unsigned>);
static_assert(noexcept(pin_count<3>()));

int main() { return bus<0xf0>::width == 4 && bus<0xf0>::read(0x3c) == 0x30 ? 0 : 1; }
