#pragma once
#include <cstddef>

namespace db {
template <class... Columns> struct row {};
template <std::size_t I, class Row> struct column;

// The type of a row's column I.
template <std::size_t I, class... Columns>
struct column<I, row<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = __type_pack_element<I, Columns...>;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;
}  // namespace db
