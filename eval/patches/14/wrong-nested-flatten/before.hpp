#pragma once
namespace fsm {

template <class... States>
struct group {};

namespace detail {
template <class... A, class... B>
group<A..., B...> operator+(group<A...>, group<B...>);
}  // namespace detail

namespace detail {
template <class Done, class... Todo>
struct walk { using type = Done; };
template <class... Done, class S, class... Todo>
struct walk<group<Done...>, S, Todo...> : walk<group<Done..., S>, Todo...> {};
template <class... Done, class... Inner, class... Todo>
struct walk<group<Done...>, group<Inner...>, Todo...> : walk<group<Done...>, Inner..., Todo...> {};
}  // namespace detail

// The leaf states of a machine, in order.
template <class... States>
using leaves = typename detail::walk<group<>, States...>::type;

}  // namespace fsm
