#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace tl {

template <class... Ts> struct list {};

namespace detail {
template <class L, class... Done> struct flip;
template <class... Done> struct flip<list<>, Done...> { using type = list<Done...>; };
template <class T, class... Ts, class... Done>
struct flip<list<T, Ts...>, Done...> { using type = typename flip<list<Ts...>, T, Done...>::type; };
}  // namespace detail

template <class L>
using reverse_t = typename detail::flip<L>::type;

}  // namespace tl
