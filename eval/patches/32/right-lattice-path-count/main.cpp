#include "lib.hpp"
#include <utility>

std::uint64_t factorial(unsigned n) {
    std::uint64_t f = 1;
    for (unsigned i = 2; i <= n; ++i) f = f * i % lattice::modulus;
    return f;
}
template <unsigned... K>
bool all(std::integer_sequence<unsigned, K...>) {
    return ((lattice::path_count<K * 12>(K * 12) == factorial(K * 12)) && ...);
}
int main() { return all(std::make_integer_sequence<unsigned, 36>{}) ? 0 : 1; }
