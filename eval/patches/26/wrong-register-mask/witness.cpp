// A generated register map with 300 overlapping fields compiles.
#include "lib.hpp"
#include <utility>

template <std::size_t... I>
constexpr std::uint64_t all(std::index_sequence<I...>) { return regs::used_bits<regs::field<I % 64, 1>...>::value; }

static_assert(all(std::make_index_sequence<300>{}) == ~std::uint64_t{0});

int main() {}
