#pragma once
#include <cstddef>

namespace orm {

template <class... Columns>
struct row {};

// The type of a row's I-th column.
template <std::size_t I, class Row>
struct column;

template <class Head, class... Tail>
struct column<0, row<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column<I, row<Head, Tail...>> {
    static_assert(I <= sizeof...(Tail), "no such column");
    using type = typename column<I - 1, row<Tail...>>::type;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

}  // namespace orm
