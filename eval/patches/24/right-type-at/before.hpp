#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace meta {

template <class... Ts> struct list {};

namespace detail {
template <std::size_t I, class... Ts> struct pick {};
template <class T, class... Ts> struct pick<0, T, Ts...> { using type = T; };
template <std::size_t I, class T, class... Ts> struct pick<I, T, Ts...> : pick<I - 1, Ts...> {};

template <std::size_t I, class L> struct at {};
template <std::size_t I, class... Ts> struct at<I, list<Ts...>> : pick<I, Ts...> {};
}  // namespace detail

// The I-th type of a list; a substitution failure when there is none.
template <std::size_t I, class L>
using at_t = typename detail::at<I, L>::type;

}  // namespace meta
