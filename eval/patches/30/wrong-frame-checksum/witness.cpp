#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
int run(std::index_sequence<I...>) { return serial::parity(serial::frame<static_cast<std::uint8_t>(I)...>{}); }

int main() { return run(std::make_index_sequence<300>{}); }
