#pragma once
#include <cstddef>

namespace slot {
namespace detail {
template <std::size_t... Vs>
constexpr std::size_t largest() noexcept {
  const std::size_t values[] = {1, Vs...};
  std::size_t best = 1;
  for (std::size_t v : values)
    if (v > best) best = v;
  return best;
}
}  // namespace detail

template <class... Ts>
struct extent {
  static constexpr std::size_t size = detail::largest<sizeof(Ts)...>();
  static constexpr std::size_t align = detail::largest<alignof(Ts)...>();
};

// Raw storage that can hold any one of Ts.
template <class... Ts>
struct storage {
  alignas(extent<Ts...>::align) unsigned char bytes[extent<Ts...>::size];
};
}  // namespace slot
