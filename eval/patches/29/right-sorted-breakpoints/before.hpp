#pragma once
#include <cstddef>
#include <type_traits>

namespace histogram {
namespace detail {
template <long... Vs>
struct rising {
  static constexpr bool value = true;
};
template <long A, long B, long... Rest>
struct rising<A, B, Rest...> {
  static constexpr bool value = (A < B) && rising<B, Rest...>::value;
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
