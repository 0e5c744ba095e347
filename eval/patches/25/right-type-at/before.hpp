#pragma once
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

template <std::size_t I, class L>
struct at {};

template <class H, class... Ts>
struct at<0, list<H, Ts...>>
{
    using type = H;
};

template <std::size_t I, class H, class... Ts>
struct at<I, list<H, Ts...>> : at<I - 1, list<Ts...>> {};

} // namespace detail

// The I-th type of a list. Out of range, it is a substitution failure.
template <std::size_t I, class L>
using at_t = typename detail::at<I, L>::type;

} // namespace tl
