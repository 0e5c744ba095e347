#pragma once
#include <cstddef>

namespace sql {

template <class... Columns>
struct Row {};

// The type of column I. There is no member type when I is out of range.
template <std::size_t I, class R>
struct column_type {};

template <std::size_t I, class... Columns>
    requires(I < sizeof...(Columns))
struct column_type<I, Row<Columns...>> {
    using type = __type_pack_element<I, Columns...>;
};

template <std::size_t I, class R>
using column_t = typename column_type<I, R>::type;

} // namespace sql
