#pragma once
#include <cstddef>

namespace relation {

template <class... Columns>
struct schema {};

// The type of column I. There is no member `type` if I is out of range.
template <std::size_t I, class Schema>
struct column {};

template <class Head, class... Tail>
struct column<0, schema<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
    requires(I > 0 && I <= sizeof...(Tail))
struct column<I, schema<Head, Tail...>> {
#if __has_builtin(__type_pack_element)
    using type = __type_pack_element<I - 1, Tail...>;
#else
    using type = typename column<I - 1, schema<Tail...>>::type;
#endif
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

} // namespace relation
