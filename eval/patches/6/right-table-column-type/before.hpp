#pragma once
#include <cstddef>

namespace rowstore {

template <class... Columns>
struct Schema {
  static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class S>
struct column_at {};

template <class Head, class... Tail>
struct column_at<0, Schema<Head, Tail...>> {
  using type = Head;
};

template <std::size_t I, class Head, class... Tail>
struct column_at<I, Schema<Head, Tail...>> : column_at<I - 1, Schema<Tail...>> {};
}  // namespace detail

// The type of column I. A substitution failure if there is no such column.
template <std::size_t I, class S>
using column_t = typename detail::column_at<I, S>::type;

template <class S, std::size_t... Selected>
using select_t = Schema<column_t<Selected, S>...>;

}  // namespace rowstore
