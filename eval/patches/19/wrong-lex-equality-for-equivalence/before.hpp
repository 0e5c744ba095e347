#pragma once
#include <cstddef>

namespace keyorder {

// Lexicographic order of two keys of N parts.
template <std::size_t N, class T>
constexpr bool key_less([[maybe_unused]] const T* a, [[maybe_unused]] const T* b) {
    if constexpr (N == 0) {
        return false;
    } else {
        if (*a < *b) return true;
        if (*b < *a) return false;
        return keyorder::key_less<N - 1>(a + 1, b + 1);
    }
}

} // namespace keyorder
