#pragma once

#include <cstddef>

namespace orm {

template <class... Columns>
struct row {};

// The type of column I of a row.
template <std::size_t I, class Row>
struct column;

template <class First, class... Rest>
struct column<0, row<First, Rest...>> {
    using type = First;
};

template <std::size_t I, class First, class... Rest>
struct column<I, row<First, Rest...>> {
    using type = typename column<I - 1, row<Rest...>>::type;
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

} // namespace orm
