#pragma once
#include <cstddef>

namespace version {
template <std::size_t N>
struct key {
  static_assert(N > 0, "a key has at least one part");
  unsigned part[N];
};

template <std::size_t N>
constexpr int compare(const key<N>& a, const key<N>& b) noexcept {
  std::size_t i = 0;
  while (i + 1 < N && a.part[i] == b.part[i]) ++i;
  return (a.part[i] > b.part[i]) - (a.part[i] < b.part[i]);
}

template <std::size_t N>
constexpr bool operator<(const key<N>& a, const key<N>& b) noexcept {
  return version::compare(a, b) < 0;
}
}  // namespace version
