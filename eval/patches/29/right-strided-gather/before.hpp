#pragma once
#include <cstddef>

namespace lanes {
namespace detail {
template <std::size_t N, std::size_t Stride, class T>
constexpr void gather_n([[maybe_unused]] T* dst, [[maybe_unused]] const T* src) {
  if constexpr (N > 0) {
    detail::gather_n<N - 1, Stride, T>(dst, src);
    static_cast<void>(dst[N - 1] = src[(N - 1) * Stride]);
  }
}
}  // namespace detail

// Copies every Stride-th element, lowest lane first. The ranges may overlap.
template <std::size_t N, std::size_t Stride = 1, class T>
constexpr void gather(T* dst, const T* src) {
  detail::gather_n<N, Stride, T>(dst, src);
}

// Extracts one column of a row-major matrix.
template <std::size_t Rows, std::size_t Cols, class T>
constexpr void column(T* dst, const T* matrix, std::size_t c) {
  lanes::gather<Rows, Cols, T>(dst, matrix + c);
}
}  // namespace lanes
