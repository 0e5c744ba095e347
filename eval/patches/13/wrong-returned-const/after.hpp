#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace orm {

template <class... Columns>
struct schema {};

// The type of column I.
template <std::size_t I, class Schema>
struct column;

namespace detail {
template <std::size_t I, class C> struct slot {};
template <class Is, class... Cs> struct slots;
template <std::size_t... I, class... Cs>
struct slots<std::index_sequence<I...>, Cs...> : slot<I, Cs>... {};
template <std::size_t I, class C> C pick(const slot<I, C>*);
} // namespace detail

template <std::size_t I, class... Cs>
struct column<I, schema<Cs...>> {
    using type = decltype(detail::pick<I>(
        static_cast<detail::slots<std::index_sequence_for<Cs...>, Cs...>*>(nullptr)));
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

} // namespace orm
