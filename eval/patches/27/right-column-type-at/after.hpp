#pragma once

#include <cstddef>

namespace db {

template <class... Columns>
struct row {};

namespace detail {

template <std::size_t I, class Row>
struct column {};

#if defined(__has_builtin)
#if __has_builtin(__type_pack_element)
#define DB_HAS_PACK_ELEMENT 1
#endif
#endif

#ifdef DB_HAS_PACK_ELEMENT
template <std::size_t I, class... Columns>
    requires(I < sizeof...(Columns))
struct column<I, row<Columns...>> {
    using type = __type_pack_element<I, Columns...>;
};
#else
template <class Head, class... Tail>
struct column<0, row<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column<I, row<Head, Tail...>> : column<I - 1, row<Tail...>> {};
#endif
#undef DB_HAS_PACK_ELEMENT

} // namespace detail

template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

} // namespace db
