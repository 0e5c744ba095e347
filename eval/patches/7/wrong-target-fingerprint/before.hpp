#pragma once

#include <cstdint>

namespace forge {

using Stamp = std::uint64_t;

template <class Input>
constexpr Stamp stamp_of(const Input& input) {
    return input.mtime;
}

constexpr Stamp mix(Stamp seed, Stamp next) {
    return (seed ^ next) * 1000003u + 97u;
}

// A target is rebuilt when the fingerprint of its inputs changes.
constexpr Stamp fingerprint(Stamp seed) {
    return seed;
}

template <class Input, class... Rest>
constexpr Stamp fingerprint(Stamp seed, const Input& input, const Rest&... rest) {
    return forge::fingerprint(forge::mix(seed, stamp_of(input)), rest...);
}

}  // namespace forge
