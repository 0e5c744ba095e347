#pragma once
#include <cstddef>
#include <utility>

namespace orm {

template <class... Columns>
struct row {};

template <std::size_t I, class Row>
struct column;

template <class C, class... Cs>
struct column<0, row<C, Cs...>> { using type = C; };

template <std::size_t I, class C, class... Cs>
struct column<I, row<C, Cs...>> : column<I - 1, row<Cs...>> {};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

} // namespace orm
