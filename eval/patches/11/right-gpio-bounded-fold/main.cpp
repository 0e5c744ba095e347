#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned First, unsigned... I>
constexpr std::uint64_t bus(std::integer_sequence<unsigned, I...>) { return gpio::pin_mask<(First + I)...>(); }

template <unsigned... K>
bool all(std::integer_sequence<unsigned, K...>) {
    return ((bus<K>(std::make_integer_sequence<unsigned, 32>{}) == (std::uint64_t{0xffffffff} << K)) && ...);
}

int main() { return all(std::make_integer_sequence<unsigned, 33>{}) ? 0 : 1; }
