#pragma once
#include <cstddef>
#include <type_traits>

namespace lzcore {

// Copies N elements, front to back.
template <std::size_t N, class T>
inline void copy_forward(T* dst, const T* src) {
    if constexpr (N > 0) {
        *dst = *src;
        lzcore::copy_forward<N - 1>(dst + 1, src + 1);
    }
}

} // namespace lzcore
