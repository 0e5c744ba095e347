#pragma once
#include <cstddef>
#include <utility>

namespace orm {

template <class... Columns>
struct row {};

namespace detail {
template <std::size_t I, class C> struct cell {};
template <class Seq, class... Cs> struct cells;
template <std::size_t... I, class... Cs>
struct cells<std::index_sequence<I...>, Cs...> : cell<I, Cs>... {};
template <std::size_t I, class C> C pick(const cell<I, C>*);
} // namespace detail

template <std::size_t I, class Row>
struct column;

template <std::size_t I, class... Cs>
struct column<I, row<Cs...>> {
    using type = decltype(detail::pick<I>(
        static_cast<detail::cells<std::index_sequence_for<Cs...>, Cs...>*>(nullptr)));
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

} // namespace orm
