#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr lattice::vec<3> v{{0xffffffffu, 2, 3}};
static_assert(lattice::dot_prefix<0>(v, v) == 0);
static_assert(lattice::dot_prefix<2>(v, v) == 5);
static_assert(lattice::dot(v, v) == 14);
int main() {
    lattice::vec<300> a{};
    for (auto& x : a.lane) x = 3;
    return lattice::dot(a, a) != 2700;
}
