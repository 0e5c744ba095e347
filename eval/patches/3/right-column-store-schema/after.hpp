#pragma once
#include <cstddef>

namespace soa {

template <class... Columns>
struct schema {
  static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {

template <std::size_t I, class Schema>
struct column_at {};

template <std::size_t I, class... Ts>
  requires(I < sizeof...(Ts))
struct column_at<I, schema<Ts...>> {
  using type = __type_pack_element<I, Ts...>;
};

}  // namespace detail

// The type of column I. Out of range, it is a substitution failure.
template <std::size_t I, class Schema>
using column_t = typename detail::column_at<I, Schema>::type;

template <class Schema, std::size_t I>
concept has_column = requires { typename column_t<I, Schema>; };

// The schema of a projection on the given columns.
template <class Schema, std::size_t... Is>
using select_t = schema<column_t<Is, Schema>...>;

}  // namespace soa
