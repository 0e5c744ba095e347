#pragma once
#include <cstddef>

namespace orm {

template <class... Columns>
struct row {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Head, class... Tail>
struct pick {
    using type = typename pick<I - 1, Tail...>::type;
};
template <class Head, class... Tail>
struct pick<0, Head, Tail...> {
    using type = Head;
};
}  // namespace detail

// The type of a row's I-th column.
template <std::size_t I, class Row>
struct column;

template <std::size_t I, class... Columns>
struct column<I, row<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = typename detail::pick<I, Columns...>::type;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

}  // namespace orm
