#pragma once
#include <cstddef>

namespace rowdb {

template <class... Columns>
struct row {};

namespace detail {

template <std::size_t I, class... Ts>
struct pick {};

template <class Head, class... Tail>
struct pick<0, Head, Tail...> { using type = Head; };

template <std::size_t I, class Head, class... Tail>
struct pick<I, Head, Tail...> : pick<I - 1, Tail...> {};

template <std::size_t I, class Row>
struct column {};

template <std::size_t I, class... Ts>
struct column<I, row<Ts...>> : pick<I, Ts...> {};

} // namespace detail

// The type of column I. A substitution failure if there is no such column.
template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

} // namespace rowdb
