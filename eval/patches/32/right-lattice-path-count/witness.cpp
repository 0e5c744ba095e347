#include "lib.hpp"

static_assert(lattice::path_count<0>(0) == 1);
static_assert(lattice::path_count<3>(5) == 60);
static_assert(lattice::path_count<4>(3) == 0);
static_assert(lattice::path_count<1>(4294967295u) == 4294967295u % lattice::modulus);

int main() {
    std::uint64_t want = 1;
    for (unsigned i = 701; i <= 1000; ++i) want = want * i % lattice::modulus;
    return lattice::path_count<300>(1000) == want ? 0 : 1;
}
