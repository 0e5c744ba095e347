#pragma once
#include <cstddef>

namespace trie {

template <std::size_t N>
struct Key {
    unsigned char bytes[N];
};

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::size_t mismatch_from(const Key<N>& a, const Key<N>& b) noexcept {
    if constexpr (I == N) {
        return N;
    } else {
        if (a.bytes[I] != b.bytes[I]) return I;
        return detail::mismatch_from<I + 1, N>(a, b);
    }
}
}  // namespace detail

// How many leading bytes two keys share.
template <std::size_t N>
constexpr std::size_t common_prefix(const Key<N>& a, const Key<N>& b) noexcept {
    return detail::mismatch_from<0, N>(a, b);
}

}  // namespace trie
