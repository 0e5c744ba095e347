#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

constexpr std::uint64_t slow(std::uint64_t s, unsigned n) {
    for (unsigned i = 0; i < n; ++i) s = dice::next(s);
    return s;
}
static_assert(dice::skip<0>(9) == 9);
static_assert(dice::skip<1>(0) == dice::increment);
static_assert(dice::skip<2>(~0ull) == slow(~0ull, 2));
static_assert(dice::skip<7>(3) == slow(3, 7));
static_assert(noexcept(dice::skip<3>(1)));
int main() { return dice::skip<255>(5) == slow(5, 255) && dice::skip<257>(5) == slow(5, 257) ? 0 : 1; }
