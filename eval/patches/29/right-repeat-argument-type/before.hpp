#pragma once
#include <cstddef>
#include <utility>

namespace ffi {
template <class... Ts>
struct args {
  static constexpr std::size_t size = sizeof...(Ts);
};

namespace detail {
template <std::size_t N, class T, class... Done>
struct repeat_onto {
  using type = typename repeat_onto<N - 1, T, T, Done...>::type;
};
template <class T, class... Done>
struct repeat_onto<0, T, Done...> {
  using type = args<Done...>;
};
}  // namespace detail

template <class T, std::size_t N>
struct repeat {
  using type = typename detail::repeat_onto<N, T>::type;
};

// The argument list of a foreign function that takes N values of one type.
template <class T, std::size_t N>
using repeat_t = typename repeat<T, N>::type;
}  // namespace ffi
