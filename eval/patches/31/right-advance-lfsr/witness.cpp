#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(prbs::advance<prbs::crc32_taps, 0>(42) == 42);
static_assert(prbs::advance<prbs::crc32_taps, 8>(1) == 0x77073096u);
int main() { return prbs::advance<0x80000000u, 320>(0x1234u) != 0x1234u; }
