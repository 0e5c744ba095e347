#pragma once
#include <cstddef>

namespace sql {

template <class... Columns> struct table {};

// The type of a table's I-th column.
template <std::size_t I, class Table>
struct column {};

template <class C, class... Cs>
struct column<0, table<C, Cs...>> {
    using type = C;
};

template <std::size_t I, class C, class... Cs>
struct column<I, table<C, Cs...>> : column<I - 1, table<Cs...>> {};

template <std::size_t I, class Table>
using column_t = typename column<I, Table>::type;

} // namespace sql
