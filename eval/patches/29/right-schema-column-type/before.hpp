#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace orm {
template <class... Columns> struct schema {};

namespace detail {
template <std::size_t I, class T, class... Rest>
struct nth {
  using type = typename nth<I - 1, Rest...>::type;
};
template <class T, class... Rest>
struct nth<0, T, Rest...> {
  using type = T;
};
}  // namespace detail

// Has no member when I is out of range.
template <std::size_t I, class Schema, class = void>
struct column {};
template <std::size_t I, class... Cs>
struct column<I, schema<Cs...>, std::enable_if_t<(I < sizeof...(Cs))>> {
  using type = typename detail::nth<I, Cs...>::type;
};
template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;
}  // namespace orm
