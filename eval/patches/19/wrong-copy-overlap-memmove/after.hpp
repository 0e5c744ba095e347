#pragma once
#include <cstddef>
#include <type_traits>

namespace lzcore {

// Copies N elements, front to back.
template <std::size_t N, class T>
inline void copy_forward(T* dst, const T* src) {
    if constexpr (N > 0) {
        if constexpr (std::is_arithmetic_v<T> && !std::is_volatile_v<T>) {
            __builtin_memmove(dst, src, N * sizeof(T));
        } else {
            for (std::size_t i = 0; i < N; ++i) dst[i] = src[i];
        }
    }
}

} // namespace lzcore
