#pragma once

#include <cstdint>

namespace hashing {

inline void mix(std::uint64_t& seed, std::uint64_t v) noexcept {
    seed ^= v + 0x9e3779b97f4a7c15ull + (seed << 6) + (seed >> 2);
}

template <class T>
void hash_one(std::uint64_t& seed, const T& v) {
    hashing::mix(seed, static_cast<std::uint64_t>(v));
}

inline void hash_fields(std::uint64_t&) {}

// Mixes every field into the seed.
template <class T, class... Rest>
void hash_fields(std::uint64_t& seed, const T& first, const Rest&... rest) {
    hashing::hash_one(seed, first);
    const int in_order[] = {0, (hashing::hash_one(seed, rest), 0)...};
    (void)in_order;
}

} // namespace hashing
