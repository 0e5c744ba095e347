#pragma once

#include <cstddef>

namespace sql {

template <class... Columns>
struct row {};

namespace detail {

template <std::size_t I, class Row>
struct column {};

template <class Head, class... Tail>
struct column<0, row<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column<I, row<Head, Tail...>> : column<I - 1, row<Tail...>> {};

}  // namespace detail

template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

}  // namespace sql
