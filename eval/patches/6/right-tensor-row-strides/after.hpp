#pragma once
#include <cstddef>
#include <utility>

namespace tensor {

template <std::size_t... Values>
using Dims = std::index_sequence<Values...>;

namespace detail {
template <std::size_t Rank>
struct Products {
  std::size_t from[Rank + 1];  // from[i]: the product of extents i and later
};

template <std::size_t... Extents>
constexpr Products<sizeof...(Extents)> suffix_products() {
  Products<sizeof...(Extents)> p{{Extents..., 1}};
  for (std::size_t i = sizeof...(Extents); i > 0; --i) p.from[i - 1] *= p.from[i];
  return p;
}

template <class Axes, std::size_t... Extents>
struct Layout;

template <std::size_t... Axis, std::size_t... Extents>
struct Layout<Dims<Axis...>, Extents...> {
  static constexpr Products<sizeof...(Extents)> products = suffix_products<Extents...>();
  using strides = Dims<products.from[Axis + 1]...>;
};
}  // namespace detail

// The element count and the strides of a dense row-major tensor.
template <std::size_t... Extents>
struct RowMajor {
  static constexpr std::size_t elements =
      detail::Layout<std::make_index_sequence<sizeof...(Extents)>, Extents...>::products.from[0];
  using strides = typename detail::Layout<std::make_index_sequence<sizeof...(Extents)>, Extents...>::strides;
};

template <std::size_t... Extents>
using strides_t = typename RowMajor<Extents...>::strides;

}  // namespace tensor
