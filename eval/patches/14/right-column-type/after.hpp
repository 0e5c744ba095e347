#pragma once
#include <cstddef>

namespace rowdb {

template <class... Columns>
struct row {};

namespace detail {

template <bool InRange, std::size_t I, class... Ts>
struct pick_checked {};

template <std::size_t I, class... Ts>
struct pick_checked<true, I, Ts...> { using type = __type_pack_element<I, Ts...>; };

template <std::size_t I, class Row>
struct column {};

template <std::size_t I, class... Ts>
struct column<I, row<Ts...>> : pick_checked<(I < sizeof...(Ts)), I, Ts...> {};

} // namespace detail

// The type of column I. A substitution failure if there is no such column.
template <std::size_t I, class Row>
using column_t = typename detail::column<I, Row>::type;

} // namespace rowdb
