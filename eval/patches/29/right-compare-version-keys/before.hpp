#pragma once
#include <cstddef>

namespace version {
template <std::size_t N>
struct key {
  static_assert(N > 0, "a key has at least one part");
  unsigned part[N];
};

namespace detail {
template <std::size_t I, std::size_t N>
constexpr int compare_from(const key<N>& a, const key<N>& b) noexcept {
  if (a.part[I] != b.part[I]) return a.part[I] < b.part[I] ? -1 : 1;
  if constexpr (I + 1 < N) return detail::compare_from<I + 1>(a, b);
  else return 0;
}
}  // namespace detail

template <std::size_t N>
constexpr int compare(const key<N>& a, const key<N>& b) noexcept {
  return detail::compare_from<0>(a, b);
}

template <std::size_t N>
constexpr bool operator<(const key<N>& a, const key<N>& b) noexcept {
  return version::compare(a, b) < 0;
}
}  // namespace version
