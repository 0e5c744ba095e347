#pragma once
#include <cstddef>

namespace keyorder {

// Lexicographic order of two keys of N parts.
template <std::size_t N, class T>
constexpr bool key_less([[maybe_unused]] const T* a, [[maybe_unused]] const T* b) {
    if constexpr (N == 0) {
        return false;
    } else {
        for (std::size_t i = 0; i < N; ++i)
            if (!(a[i] == b[i])) return static_cast<bool>(a[i] < b[i]);
        return false;
    }
}

} // namespace keyorder
