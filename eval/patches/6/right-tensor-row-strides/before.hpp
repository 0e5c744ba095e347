#pragma once
#include <cstddef>
#include <utility>

namespace tensor {

template <std::size_t... Values>
using Dims = std::index_sequence<Values...>;

namespace detail {
template <std::size_t Value, class List>
struct push_front;

template <std::size_t Value, std::size_t... Values>
struct push_front<Value, Dims<Values...>> {
  using type = Dims<Value, Values...>;
};
}  // namespace detail

// The element count and the strides of a dense row-major tensor.
template <std::size_t... Extents>
struct RowMajor {
  static constexpr std::size_t elements = 1;
  using strides = Dims<>;
};

template <std::size_t Outer, std::size_t... Inner>
struct RowMajor<Outer, Inner...> {
  static constexpr std::size_t elements = Outer * RowMajor<Inner...>::elements;
  using strides = typename detail::push_front<RowMajor<Inner...>::elements, typename RowMajor<Inner...>::strides>::type;
};

template <std::size_t... Extents>
using strides_t = typename RowMajor<Extents...>::strides;

}  // namespace tensor
