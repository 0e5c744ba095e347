#pragma once

namespace tbl {

using index_t = decltype(sizeof(0));

template <typename... Columns>
struct schema {};

// What a cell of a column declared as T holds.
template <typename T>
struct storage { using type = T; };

template <typename T>
struct storage<const T> { using type = const typename storage<T>::type; };

template <typename T>
struct cell_of { using type = T; };

namespace detail {

template <index_t I, typename... Ts>
struct seek {};

template <index_t I, typename T, typename... Ts>
struct seek<I, T, Ts...> : seek<I - 1, Ts...> {};

template <typename T, typename... Ts>
struct seek<0, T, Ts...> : cell_of<typename storage<T>::type> {};

}  // namespace detail

template <index_t I, typename Schema>
struct column;

template <index_t I, typename... Cs>
struct column<I, schema<Cs...>> : detail::seek<I, Cs...> {};

template <index_t I, typename... Cs>
struct column<I, const schema<Cs...>> : detail::seek<I, const Cs...> {};

template <index_t I, typename Schema>
using column_t = typename column<I, Schema>::type;

template <typename Schema, index_t I>
concept has_column = requires { typename column<I, Schema>::type; };

}  // namespace tbl
