#pragma once
#include <cstddef>

namespace orm {

template <typename... Columns>
struct row {};

namespace detail {
template <std::size_t I, typename Head, typename... Tail>
struct pick {
    using type = typename pick<I - 1, Tail...>::type;
};
template <typename Head, typename... Tail>
struct pick<0, Head, Tail...> {
    using type = Head;
};
}  // namespace detail

template <std::size_t I, typename Row>
struct column;

template <std::size_t I, typename... Columns>
struct column<I, row<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = typename detail::pick<I, Columns...>::type;
};

template <std::size_t I, typename Row>
using column_t = typename column<I, Row>::type;

}  // namespace orm
