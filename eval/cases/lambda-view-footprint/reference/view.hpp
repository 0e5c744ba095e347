#pragma once

#include "extents.hpp"

namespace nd {

template <class Elem, class Index, int Rank>
struct view {
  Elem* data;
  extents<Index, Rank> shape;
};

namespace detail {

template <class Index>
struct round_up {
  Index granule;
  constexpr auto operator()(Index n) const { return (n + granule - 1) / granule * granule; }
};

struct times {
  template <class A, class B>
  constexpr auto operator()(A bytes, B n) const { return bytes * n; }
};

}  // namespace detail

// Bytes that a view takes once every extent is a whole number of granules.
template <class Elem, class Index, int Rank>
constexpr auto footprint(const view<Elem, Index, Rank>& v, Index granule) noexcept -> decltype(sizeof(Elem)) {
  static_assert(Rank > 0, "a scalar view cannot be tiled");
  const auto padded = nd::map(v.shape, detail::round_up<Index>{granule});
  return nd::reduce(padded, sizeof(Elem), detail::times{});
}

}  // namespace nd
