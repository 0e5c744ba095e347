#pragma once
#include <cstddef>

namespace rowstore {
template <class... Columns>
struct schema {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Head, class... Tail>
struct walk { using type = typename walk<I - 1, Tail...>::type; };
template <class Head, class... Tail>
struct walk<0, Head, Tail...> { using type = Head; };
} // namespace detail

// The type of column I.
template <std::size_t I, class Schema>
struct column;

template <std::size_t I, class... Columns>
struct column<I, schema<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = typename detail::walk<I, Columns...>::type;
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;
} // namespace rowstore
