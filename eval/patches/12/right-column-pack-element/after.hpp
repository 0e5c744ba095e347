#pragma once
#include <cstddef>

namespace orm {

template <class... Columns> struct row {};

namespace detail {
template <std::size_t I, class Row> struct column {};

template <std::size_t I, class... Columns>
    requires (I < sizeof...(Columns))
struct column<I, row<Columns...>> { using type = __type_pack_element<I, Columns...>; };
} // namespace detail

// The type of column I; a substitution failure if there is none.
template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

} // namespace orm
