#pragma once
#include <cstddef>
#include <utility>

namespace orm {

template <class... Columns>
struct schema {};

template <std::size_t I, class Schema>
struct column;

template <class C, class... Cs>
struct column<0, schema<C, Cs...>> { using type = C; };

template <std::size_t I, class C, class... Cs>
struct column<I, schema<C, Cs...>> : column<I - 1, schema<Cs...>> {};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

}  // namespace orm
