#include "lib.hpp"
#include <utility>
using fusecoll::staging_bytes;

struct alignas(64) line { char c; };
static_assert(staging_bytes<>(5) == 0);
static_assert(staging_bytes<>(5, 3) == 3);
static_assert(staging_bytes<char, double>(3) == 32);
static_assert(staging_bytes<double, char>(3) == 27);
static_assert(staging_bytes<line>(0, 1) == 64);
static_assert(staging_bytes<const int&, short[3]>(1) == 10);
static_assert(staging_bytes<double>(1ull << 32) == 1ull << 35);
static_assert(noexcept(staging_bytes<int>(1)));

template <std::size_t... Is>
std::size_t many(std::size_t n, std::index_sequence<Is...>) { return staging_bytes<decltype(Is)...>(n); }

int main() {
    volatile std::size_t n = 2;
    std::size_t (*fn)(std::size_t, std::size_t) noexcept = &staging_bytes<char, int>;
    if (fn(n, 1) != 12) return 1;
    return many(n, std::make_index_sequence<300>{}) == 4800 ? 0 : 2;
}
