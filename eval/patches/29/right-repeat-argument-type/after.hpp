#pragma once
#include <cstddef>
#include <utility>

namespace ffi {
template <class... Ts>
struct args {
  static constexpr std::size_t size = sizeof...(Ts);
};

namespace detail {
template <class T, std::size_t>
using same = T;

template <class T, class Indices>
struct repeat_over;
template <class T, std::size_t... I>
struct repeat_over<T, std::index_sequence<I...>> {
  using type = args<same<T, I>...>;
};
}  // namespace detail

template <class T, std::size_t N>
struct repeat {
  using type = typename detail::repeat_over<T, std::make_index_sequence<N>>::type;
};

// The argument list of a foreign function that takes N values of one type.
template <class T, std::size_t N>
using repeat_t = typename repeat<T, N>::type;
}  // namespace ffi
