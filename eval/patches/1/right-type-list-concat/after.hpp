#pragma once
#include <cstddef>

namespace meta {

template <class... Ts>
struct list {
    static constexpr std::size_t size = sizeof...(Ts);
};

namespace detail {
template <class... Lists> struct join {};

template <> struct join<> { using type = list<>; };

template <class... A> struct join<list<A...>> { using type = list<A...>; };

template <class... A, class... B, class... Rest>
struct join<list<A...>, list<B...>, Rest...> : join<list<A..., B...>, Rest...> {};

template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... H,
          class... Rest>
struct join<list<A...>, list<B...>, list<C...>, list<D...>, list<E...>, list<F...>, list<G...>, list<H...>,
            Rest...> : join<list<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...> {};
}  // namespace detail

// The elements of all the lists, in order. A substitution failure if an argument is not a list.
template <class... Lists>
using concat = typename detail::join<Lists...>::type;

}  // namespace meta
