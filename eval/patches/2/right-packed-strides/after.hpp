// ndtile: compile-time shapes of thread-block tiles.
#pragma once
#include <cstddef>
#include <utility>

namespace ndtile {

template <std::size_t... N>
struct dims {
  static constexpr std::size_t rank = sizeof...(N);
};

namespace detail {
template <std::size_t Rank>
struct products {
  std::size_t from[Rank + 1];
};

template <std::size_t... N>
constexpr products<sizeof...(N)> suffix_products() {
  products<sizeof...(N)> p{{N..., 1}};
  for (std::size_t i = sizeof...(N); i != 0; --i) p.from[i - 1] *= p.from[i];
  return p;
}

template <class Indices, std::size_t... N>
struct scan;
template <std::size_t... I, std::size_t... N>
struct scan<std::index_sequence<I...>, N...> {
  static constexpr products<sizeof...(N)> table = detail::suffix_products<N...>();
  using type = dims<table.from[I + 1]...>;
  static constexpr std::size_t volume = table.from[0];
};

template <class Shape>
struct packed;
template <std::size_t... N>
struct packed<dims<N...>> : scan<std::make_index_sequence<sizeof...(N)>, N...> {};
}  // namespace detail

// The row-major strides of a densely packed tile.
template <class Shape>
using packed_strides_t = typename detail::packed<Shape>::type;

template <class Shape>
inline constexpr std::size_t volume_v = detail::packed<Shape>::volume;

}  // namespace ndtile
