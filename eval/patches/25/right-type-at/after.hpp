#pragma once
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

template <std::size_t I, class L, class = void>
struct at {};

template <std::size_t I, class... Ts>
struct at<I, list<Ts...>, std::enable_if_t<(I < sizeof...(Ts))>>
{
    using type = __type_pack_element<I, Ts...>;
};

} // namespace detail

// The I-th type of a list. Out of range, it is a substitution failure.
template <std::size_t I, class L>
using at_t = typename detail::at<I, L>::type;

} // namespace tl
