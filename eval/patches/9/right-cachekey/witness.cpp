#include "lib.hpp"
using cache::mix;
using cache::variant_key;
static_assert(variant_key<>() == 2166136261u, "empty");
static_assert(variant_key<>(7) == 7, "seed");
static_assert(variant_key<97>() == 0xe40c292cu, "FNV-1a of a");
static_assert(variant_key<1, 2, 3>(9) == mix(mix(mix(9, 1), 2), 3), "order");
static_assert(variant_key<0>() != variant_key<>(), "zero counts");
static_assert(variant_key<0xffffffffu>(0) == 0u - 16777619u, "wraps");
static_assert(noexcept(variant_key<1>()), "noexcept");
int main() {
    volatile std::uint32_t seed = 5;
    return variant_key<4, 4>(seed) == mix(mix(5, 4), 4) ? 0 : 1;
}
