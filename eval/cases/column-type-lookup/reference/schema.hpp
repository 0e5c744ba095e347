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

#if __has_builtin(__type_pack_element)
template <index_t I, typename... Ts>
using pick = __type_pack_element<I, Ts...>;
#else
template <index_t I, typename T, typename... Ts>
struct walk : walk<I - 1, Ts...> {};

template <typename T, typename... Ts>
struct walk<0, T, Ts...> { using type = T; };

template <index_t I, typename... Ts>
using pick = typename walk<I, Ts...>::type;
#endif

template <index_t I, typename... Ts>
struct seek {};

template <index_t I, typename... Ts>
  requires(I < sizeof...(Ts))
struct seek<I, Ts...> : cell_of<typename storage<pick<I, Ts...>>::type> {};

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
