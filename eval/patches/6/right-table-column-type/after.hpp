#pragma once
#include <cstddef>

namespace rowstore {

template <class... Columns>
struct Schema {
  static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <bool InRange, std::size_t I, class... Columns>
struct checked_column {};

template <std::size_t I, class... Columns>
struct checked_column<true, I, Columns...> {
  using type = __type_pack_element<I, Columns...>;
};

template <std::size_t I, class S>
struct column_at {};

template <std::size_t I, class... Columns>
struct column_at<I, Schema<Columns...>> : checked_column<(I < sizeof...(Columns)), I, Columns...> {};
}  // namespace detail

// The type of column I. A substitution failure if there is no such column.
template <std::size_t I, class S>
using column_t = typename detail::column_at<I, S>::type;

template <class S, std::size_t... Selected>
using select_t = Schema<column_t<Selected, S>...>;

}  // namespace rowstore
