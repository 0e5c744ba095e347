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
    const Stamp stamps[] = {forge::stamp_of(input), forge::stamp_of(rest)...};
    for (Stamp stamp : stamps) seed = forge::mix(seed, stamp);
    return seed;
}

}  // namespace forge
