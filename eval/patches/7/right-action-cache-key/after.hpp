#pragma once
#include <cstdint>

namespace forge {

constexpr std::uint64_t key_basis = 0x243f6a8885a308d3ull;

// Folds one word into a key. The order of the words matters.
constexpr std::uint64_t mix(std::uint64_t key, std::uint64_t word) noexcept {
    return ((key << 7 | key >> 57) ^ word) * 0x9e3779b97f4a7c15ull;
}

// The cache key of a build action, from its option ids and the digest of its inputs.
template <std::uint32_t... Options>
constexpr std::uint64_t action_key(std::uint64_t digest) noexcept {
    std::uint64_t key = forge::mix(key_basis, digest);
    if constexpr (sizeof...(Options) > 0) {
        constexpr std::uint32_t options[] = {Options...};
        for (std::uint32_t option : options) key = forge::mix(key, option);
    }
    return forge::mix(key, sizeof...(Options));
}

}  // namespace forge
