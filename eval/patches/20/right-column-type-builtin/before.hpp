#pragma once
#include <cstddef>

namespace tabular {
template <class... Columns>
struct schema {};

namespace detail {
template <std::size_t I, class... Ts>
struct pick {};

template <class T, class... Ts>
struct pick<0, T, Ts...> {
    using type = T;
};

template <std::size_t I, class T, class... Ts>
struct pick<I, T, Ts...> : pick<I - 1, Ts...> {};

template <std::size_t I, class Schema>
struct column {};

template <std::size_t I, class... Ts>
struct column<I, schema<Ts...>> : pick<I, Ts...> {};
} // namespace detail

// The type of column I; a substitution failure if there is none.
template <std::size_t I, class Schema>
using column_t = typename detail::column<I, Schema>::type;
} // namespace tabular
