#pragma once
#include <cstddef>
#include <type_traits>

namespace quarry {

// The shape of the rows that a SELECT returns.
template <class... Columns>
struct row {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Row, class = void>
struct column {};

template <std::size_t I, class... Columns>
struct column<I, row<Columns...>, std::enable_if_t<(I < sizeof...(Columns))>> {
    using type = __type_pack_element<I, Columns...>;
};
}  // namespace detail

// The type of column I; a substitution failure if the row has no such column.
template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

}  // namespace quarry
