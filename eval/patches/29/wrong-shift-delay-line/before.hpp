#pragma once
#include <cstddef>

namespace dsp {
namespace detail {
template <std::size_t I, class T>
constexpr void shift_in(T* taps, const T& input) {
  if constexpr (I == 0) {
    taps[0] = input;
  } else {
    taps[I] = taps[I - 1];
    detail::shift_in<I - 1>(taps, input);
  }
}
}  // namespace detail

// The last N inputs, newest first.
template <class T, std::size_t N>
struct delay_line {
  static_assert(N > 0);
  T taps[N]{};

  constexpr void push(const T& input) { detail::shift_in<N - 1>(taps, input); }
  constexpr const T& newest() const noexcept { return taps[0]; }
  constexpr const T& oldest() const noexcept { return taps[N - 1]; }
};
}  // namespace dsp
