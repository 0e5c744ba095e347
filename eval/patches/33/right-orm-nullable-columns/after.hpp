#pragma once

namespace orm {

template <class... Columns>
struct row {};

template <class Column>
struct nullable {};

namespace detail {
template <class Row>
struct outer_row;

template <class... Columns>
struct outer_row<row<Columns...>> {
    using type = row<nullable<Columns>...>;
};
} // namespace detail

// A row as it comes out of the optional side of an outer join.
template <class Row>
using outer_joined = typename detail::outer_row<Row>::type;

} // namespace orm
