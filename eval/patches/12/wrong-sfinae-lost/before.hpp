#pragma once
#include <cstddef>

namespace table {

template <class... Columns>
struct schema {};

// The type of column I.
template <std::size_t I, class Schema>
struct column {};

template <class Head, class... Tail>
struct column<0, schema<Head, Tail...>> {
    using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column<I, schema<Head, Tail...>> : column<I - 1, schema<Tail...>> {};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

} // namespace table
