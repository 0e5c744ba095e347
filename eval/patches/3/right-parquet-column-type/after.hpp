// parq: typed schemas for Parquet row groups.
#pragma once
#include <cstddef>

namespace parq {
template <std::size_t Bytes> struct fixed_len_byte_array { unsigned char bytes[Bytes]; };

namespace detail {

template <bool InRange, std::size_t I, class... Ts> struct pick {};
template <std::size_t I, class... Ts> struct pick<true, I, Ts...> { using type = __type_pack_element<I, Ts...>; };
template <std::size_t I, class... Ts> struct nth : pick<(I < sizeof...(Ts)), I, Ts...> {};

}  // namespace detail

template <class... Columns>
struct schema {
  static constexpr std::size_t columns = sizeof...(Columns);

  // The physical type of column I. Past the end it is a substitution failure.
  template <std::size_t I> using column = typename detail::nth<I, Columns...>::type;
};

// The size of a PLAIN-encoded page of column I.
template <class Schema, std::size_t I>
constexpr std::size_t plain_page_bytes(std::size_t values) {
  return values * sizeof(typename Schema::template column<I>);
}
}  // namespace parq
