#pragma once

#include "extents.hpp"

namespace nd {

template <class Elem, class Index, int Rank>
struct view {
  Elem* data;
  extents<Index, Rank> shape;
};

// Bytes that a view takes once every extent is a whole number of granules.
template <class Elem, class Index, int Rank>
constexpr auto footprint(const view<Elem, Index, Rank>& v, Index granule) noexcept -> decltype(sizeof(Elem)) {
  static_assert(Rank > 0, "a scalar view cannot be tiled");
  const auto padded = nd::map(v.shape, [granule](auto n) { return (n + granule - 1) / granule * granule; });
  return nd::reduce(padded, sizeof(Elem), [](auto bytes, auto n) { return bytes * n; });
}

}  // namespace nd
