#pragma once

#include <cstddef>

namespace table {

template <class... Columns>
struct schema {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Schema>
struct column {};

template <class C, class... Cs>
struct column<0, schema<C, Cs...>> { using type = C; };

template <std::size_t I, class C, class... Cs>
struct column<I, schema<C, Cs...>> : column<I - 1, schema<Cs...>> {};
} // namespace detail

// Ill-formed, softly, past the last column.
template <std::size_t I, class Schema>
using column_t = typename detail::column<I, Schema>::type;

} // namespace table
