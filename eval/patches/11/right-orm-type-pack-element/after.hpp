#pragma once
#include <cstddef>

namespace orm {

template <class... Columns>
struct row {};

// The type of a row's I-th column.
template <std::size_t I, class Row>
struct column;

template <std::size_t I, class Head, class... Tail>
struct column<I, row<Head, Tail...>> {
    static_assert(I <= sizeof...(Tail), "no such column");
    using type = __type_pack_element<I, Head, Tail...>;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

}  // namespace orm
