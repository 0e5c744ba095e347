#pragma once
#include <cstddef>
#include <type_traits>

namespace async {
template <class... Ts>
struct results {
  static constexpr std::size_t size = sizeof...(Ts);
};

// The values that when_all() yields: tasks without a result contribute nothing.
namespace detail {
template <class Done, class... Ts>
struct keep {
  using type = Done;
};
template <class... Done, class T, class... Rest>
struct keep<results<Done...>, T, Rest...> {
  using next = std::conditional_t<std::is_void_v<T>, results<Done...>, results<Done..., T>>;
  using type = typename keep<next, Rest...>::type;
};
}  // namespace detail

template <class... Ts>
struct values_of {
  using type = typename detail::keep<results<>, Ts...>::type;
};

template <class... Ts>
using values_t = typename values_of<Ts...>::type;
}  // namespace async
