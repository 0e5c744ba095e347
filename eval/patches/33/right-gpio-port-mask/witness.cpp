#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) { return gpio::port_mask<I...>(9) == 0xfffu; }
static_assert(gpio::port_mask<>(0) == 0, "");
static_assert(gpio::port_mask<3, 3, 31, 32>(0) == 0x80000008u, "");

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
