// Masking, widths of 0 and 64, no fields and 300 fields pack as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using reg::bits;
static_assert(reg::pack() == 0);
static_assert(reg::pack(bits<4>{0x1A}, bits<0>{7}, bits<8>{0xBC}) == 0xABC);
static_assert(reg::pack(bits<3>{7}, bits<64>{5}) == 5);

template <std::size_t... I>
std::uint64_t many(std::index_sequence<I...>) { return reg::pack(bits<1>{I}...); }

int main() { return many(std::make_index_sequence<300>{}) == 0x5555555555555555ull ? 0 : 1; }
