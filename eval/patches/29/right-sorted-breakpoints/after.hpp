#pragma once
#include <cstddef>
#include <type_traits>

namespace histogram {
namespace detail {
template <long... Vs>
constexpr bool scan_rising() noexcept {
  const long v[] = {Vs..., 0L};
  for (std::size_t i = 1; i < sizeof...(Vs); ++i)
    if (!(v[i - 1] < v[i])) return false;
  return true;
}
template <long... Vs>
struct rising {
  static constexpr bool value = detail::scan_rising<Vs...>();
};
}  // namespace detail

// Bucket edges must be strictly increasing.
template <long... Edges>
using valid_edges = std::bool_constant<detail::rising<Edges...>::value>;

template <long... Edges>
struct buckets {
  static_assert(valid_edges<Edges...>::value, "edges must increase");
  unsigned count[sizeof...(Edges) + 1];
};
}  // namespace histogram
