#pragma once
#include <cstddef>

namespace db {
template <class... Columns> struct row {};
template <std::size_t I, class Row> struct column;

namespace detail {
template <std::size_t I, class... Ts> struct nth;
template <class T, class... Rest>
struct nth<0, T, Rest...> { using type = T; };
template <std::size_t I, class T, class... Rest>
struct nth<I, T, Rest...> { using type = typename nth<I - 1, Rest...>::type; };
}  // namespace detail

// The type of a row's column I.
template <std::size_t I, class... Columns>
struct column<I, row<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = typename detail::nth<I, Columns...>::type;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;
}  // namespace db
