#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
bool check() {
    lattice::vec<N> a{}, b{};
    for (std::size_t i = 0; i < N; ++i) { a.lane[i] = static_cast<std::uint32_t>(i); b.lane[i] = 2; }
    return lattice::dot(a, b) == N * (N - 1);
}
int main() { return !(check<128>() && check<192>() && check<240>() && check<256>()); }
