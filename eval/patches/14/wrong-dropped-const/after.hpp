#pragma once
#include <cstddef>
#include <utility>

namespace orm {

template <class... Columns>
struct schema {};

template <std::size_t I, class Schema>
struct column;

namespace detail {
template <std::size_t I, class T>
struct slot {};
template <class Seq, class... Ts>
struct slots;
template <std::size_t... I, class... Ts>
struct slots<std::index_sequence<I...>, Ts...> : slot<I, Ts>... {};
template <std::size_t I, class T>
T pick(const slot<I, T>*);
}  // namespace detail

template <std::size_t I, class... Cs>
struct column<I, schema<Cs...>> {
    using type = decltype(detail::pick<I>(
        static_cast<detail::slots<std::index_sequence_for<Cs...>, Cs...>*>(nullptr)));
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

}  // namespace orm
