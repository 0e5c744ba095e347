#pragma once

#include <cstddef>

namespace sql {

template <class... Columns>
struct row {};

namespace detail {

template <std::size_t I, class Row>
struct column {};

#if __has_builtin(__type_pack_element)
template <std::size_t I, class... Ts>
    requires(I < sizeof...(Ts))
struct column<I, row<Ts...>> {
    using type = __type_pack_element<I, Ts...>;
};
#else
template <class Head, class... Tail>
struct column<0, row<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column<I, row<Head, Tail...>> : column<I - 1, row<Tail...>> {};
#endif

}  // namespace detail

template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

}  // namespace sql
