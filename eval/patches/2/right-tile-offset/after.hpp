// tilemap: addressing of strided tiles in global memory.
#pragma once
#include <array>
#include <cstddef>

namespace tilemap {

using index_t = std::size_t;

template <index_t... S>
struct Strides {
  static constexpr index_t rank = sizeof...(S);
};

namespace detail {
constexpr index_t dot(Strides<>, const index_t*, index_t acc) noexcept { return acc; }

template <index_t... S>
constexpr index_t dot(Strides<S...>, const index_t* coord, index_t acc) noexcept {
  const bool steps[] = {(acc += S * *coord, ++coord, true)...};
  static_cast<void>(steps);
  return acc;
}
}  // namespace detail

// The element offset of `coord` in a tile that starts at `base`.
template <index_t... S>
constexpr index_t linear_offset(Strides<S...>,
                                const std::array<index_t, sizeof...(S)>& coord,
                                index_t base = 0) noexcept {
  return detail::dot(Strides<S...>{}, coord.data(), base);
}

}  // namespace tilemap
