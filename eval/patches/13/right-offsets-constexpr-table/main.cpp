#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned Sector, unsigned... I>
constexpr bool chip(std::integer_sequence<unsigned, I...>) {
    using Got = typename flash::partition_offsets<(Sector + 0 * I)...>::type;
    return std::is_same_v<Got, flash::words<(Sector * I)...>>;
}

template <unsigned... K>
constexpr bool chips(std::integer_sequence<unsigned, K...>) {
    return (chip<256 * (K + 1)>(std::make_integer_sequence<unsigned, 60>{}) && ...);
}

static_assert(chips(std::make_integer_sequence<unsigned, 24>{}));

int main() { return 0; }
