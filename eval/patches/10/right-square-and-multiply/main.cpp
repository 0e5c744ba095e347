#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

// Weights of the oldest byte in rolling hashes with three window sizes.
constexpr std::uint64_t small = modular::power<150>(257);
constexpr std::uint64_t medium = modular::power<300>(257);
constexpr std::uint64_t large = modular::power<450>(257);

int main() { return modular::mul(small, small) == medium && modular::mul(small, medium) == large ? 0 : 1; }
