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

template <std::size_t I, typename... Ts>
struct Nth {};

template <typename T, typename... Ts>
struct Nth<0, T, Ts...> {
  using type = T;
};

template <std::size_t I, typename T, typename... Ts>
struct Nth<I, T, Ts...> : Nth<I - 1, Ts...> {};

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
