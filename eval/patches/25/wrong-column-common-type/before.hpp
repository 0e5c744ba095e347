#pragma once
#include <type_traits>

namespace col {
namespace detail {

template <class T, class... Ts>
struct widen
{
    using type = T;
};

template <class A, class B, class... Ts>
struct widen<A, B, Ts...>
{
    using type = typename widen<std::common_type_t<A, B>, Ts...>::type;
};

} // namespace detail

// A type that can hold a cell of any of the columns.
template <class First, class... Rest>
struct cell_type
{
    using type = typename detail::widen<std::decay_t<First>, Rest...>::type;
};

} // namespace col
