#pragma once
#include <cstddef>

namespace sql {

template <class... Columns> struct table {};

// The type of a table's I-th column.
template <std::size_t I, class Table>
struct column {};

template <std::size_t I, class C, class... Cs>
struct column<I, table<C, Cs...>> {
    using type = __type_pack_element<I, C, Cs...>;
};

template <std::size_t I, class Table>
using column_t = typename column<I, Table>::type;

} // namespace sql
