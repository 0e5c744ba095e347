#pragma once
#include <cstddef>

namespace trie {

template <std::size_t N>
struct Key {
    unsigned char bytes[N];
};

// How many leading bytes two keys share.
template <std::size_t N>
constexpr std::size_t common_prefix(const Key<N>& a, const Key<N>& b) noexcept {
    for (std::size_t i = 0; i != N; ++i) {
        if (a.bytes[i] != b.bytes[i]) return i;
    }
    return N;
}

}  // namespace trie
