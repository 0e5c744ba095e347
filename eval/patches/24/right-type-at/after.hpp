#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace meta {

template <class... Ts> struct list {};

namespace detail {
template <bool InRange, std::size_t I, class... Ts> struct pick {};
template <std::size_t I, class... Ts> struct pick<true, I, Ts...> { using type = __type_pack_element<I, Ts...>; };

template <std::size_t I, class L> struct at {};
template <std::size_t I, class... Ts> struct at<I, list<Ts...>> : pick<(I < sizeof...(Ts)), I, Ts...> {};
}  // namespace detail

// The I-th type of a list; a substitution failure when there is none.
template <std::size_t I, class L>
using at_t = typename detail::at<I, L>::type;

}  // namespace meta
