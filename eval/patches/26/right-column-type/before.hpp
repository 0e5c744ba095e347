#pragma once
#include <cstddef>

namespace schema {

template <class... Ts>
struct list {};

namespace detail {
template <std::size_t I, class Default, class... Ts>
struct pick { using type = Default; };

template <std::size_t I, class Default, class T, class... Ts>
struct pick<I, Default, T, Ts...> { using type = typename pick<I - 1, Default, Ts...>::type; };

template <class Default, class T, class... Ts>
struct pick<0, Default, T, Ts...> { using type = T; };
} // namespace detail

// The type of column I, or Default past the end.
template <class Row, std::size_t I, class Default = void>
struct column_or;

template <class... Ts, std::size_t I, class Default>
struct column_or<list<Ts...>, I, Default>
{
    using type = typename detail::pick<I, Default, Ts...>::type;
};

template <class Row, std::size_t I, class Default = void>
using column_or_t = typename column_or<Row, I, Default>::type;

} // namespace schema
