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
template <class T> struct wrap { using type = results<T>; };
template <> struct wrap<void> { using type = results<>; };

template <class... Lists>
struct cat { using type = results<>; };
template <class... A>
struct cat<results<A...>> { using type = results<A...>; };
template <class... A, class... B, class... Rest>
struct cat<results<A...>, results<B...>, Rest...> : cat<results<A..., B...>, Rest...> {};
template <class... A, class... B, class... C, class... D, class... E, class... Rest>
struct cat<results<A...>, results<B...>, results<C...>, results<D...>, results<E...>, Rest...>
    : cat<results<A..., B..., C..., D..., E...>, Rest...> {};
}  // namespace detail

template <class... Ts>
struct values_of {
  using type = typename detail::cat<typename detail::wrap<Ts>::type...>::type;
};

template <class... Ts>
using values_t = typename values_of<Ts...>::type;
}  // namespace async
