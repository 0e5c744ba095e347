#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::uint16_t... L>
bool every(std::integer_sequence<std::uint16_t, L...>) {
    return ((mesh::fabric<120, L>::ports == std::uint64_t{14280} * L) && ...);
}

int main() { return every(std::make_integer_sequence<std::uint16_t, 24>{}) ? 0 : 1; }
