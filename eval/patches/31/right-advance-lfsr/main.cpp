#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::uint32_t T, unsigned N> bool run(std::uint32_t seed) {
    std::uint32_t want = seed;
    for (unsigned i = 0; i < N; ++i) want = prbs::step<T>(want);
    return prbs::advance<T, N>(seed) == want;
}
int main() { return !(run<prbs::crc32_taps, 320>(1) && run<prbs::prbs7_taps, 254>(5) && run<0xB400u, 200>(9)); }
