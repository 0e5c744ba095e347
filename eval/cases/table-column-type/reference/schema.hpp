#ifndef TBL_SCHEMA_HPP
#define TBL_SCHEMA_HPP

#include <cstddef>
#include <utility>

namespace tbl {

template <typename... Columns>
struct Schema {
  using Indices = std::index_sequence_for<Columns...>;
};

namespace detail {

template <bool InRange, std::size_t I, typename... Ts>
struct NthIf {};

#if __has_builtin(__type_pack_element)
template <std::size_t I, typename... Ts>
struct NthIf<true, I, Ts...> {
  using type = __type_pack_element<I, Ts...>;
};
#else
template <std::size_t I, typename T>
struct Slot { using type = T; };

template <typename Is, typename... Ts>
struct Slots;

template <std::size_t... Is, typename... Ts>
struct Slots<std::index_sequence<Is...>, Ts...> : Slot<Is, Ts>... {};

template <std::size_t I, typename T>
Slot<I, T> Pick(const Slot<I, T>*);

template <std::size_t I, typename... Ts>
struct NthIf<true, I, Ts...> {
  using All = Slots<std::index_sequence_for<Ts...>, Ts...>;
  using type = typename decltype(detail::Pick<I>(static_cast<All*>(nullptr)))::type;
};
#endif

template <std::size_t I, typename... Ts>
using Nth = NthIf<(I < sizeof...(Ts)), I, Ts...>;

}  // namespace detail

// The type of the cells in column I.
template <std::size_t I, typename S>
struct Column {};

template <std::size_t I, typename... Columns>
struct Column<I, Schema<Columns...>> : detail::Nth<I, Columns...> {};

template <std::size_t I, typename... Columns>
struct Column<I, const Schema<Columns...>> : detail::Nth<I, const Columns...> {};

template <std::size_t I, typename S>
using ColumnT = typename Column<I, S>::type;

}  // namespace tbl

#endif
