#pragma once
#include <cstddef>

namespace fsm {
template <class... Events>
struct events {
  static constexpr std::size_t size = sizeof...(Events);
};

// Concatenates event lists. Has no member if an argument is not a list.
template <class... Lists>
struct join {};

namespace detail {
template <class Acc, class... Lists>
struct joiner {};
template <class... A>
struct joiner<events<A...>> {
  using type = events<A...>;
};
template <class... A, class... B, class... Rest>
struct joiner<events<A...>, events<B...>, Rest...> : joiner<events<A..., B...>, Rest...> {};
template <class... A, class... B, class... C, class... D, class... E, class... F, class... G,
          class... Rest>
struct joiner<events<A...>, events<B...>, events<C...>, events<D...>, events<E...>, events<F...>,
              events<G...>, Rest...>
    : joiner<events<A..., B..., C..., D..., E..., F..., G...>, Rest...> {};
}  // namespace detail

template <class First, class... Rest>
struct join<First, Rest...> : detail::joiner<First, Rest...> {};

template <class... Lists>
using join_t = typename join<Lists...>::type;
}  // namespace fsm
