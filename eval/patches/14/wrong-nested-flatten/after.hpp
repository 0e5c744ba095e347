#pragma once
namespace fsm {

template <class... States>
struct group {};

namespace detail {
template <class... A, class... B>
group<A..., B...> operator+(group<A...>, group<B...>);
}  // namespace detail

namespace detail {
template <class S>
struct lift { using type = group<S>; };
template <class... Inner>
struct lift<group<Inner...>> { using type = group<Inner...>; };
template <class... States>
struct walk {
    using type = decltype((group<>{} + ... + typename lift<States>::type{}));
};
}  // namespace detail

// The leaf states of a machine, in order.
template <class... States>
using leaves = typename detail::walk<States...>::type;

}  // namespace fsm
