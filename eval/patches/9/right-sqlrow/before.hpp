#pragma once
#include <cstddef>

namespace sql {

template <class... Columns>
struct Row {};

// The type of column I. There is no member type when I is out of range.
template <std::size_t I, class R>
struct column_type {};

template <class First, class... Rest>
struct column_type<0, Row<First, Rest...>> {
    using type = First;
};

template <std::size_t I, class First, class... Rest>
    requires(I > 0 && I <= sizeof...(Rest))
struct column_type<I, Row<First, Rest...>> {
    using type = typename column_type<I - 1, Row<Rest...>>::type;
};

template <std::size_t I, class R>
using column_t = typename column_type<I, R>::type;

} // namespace sql
