#pragma once

#include "task.hpp"

namespace sched {
namespace detail {

template <class L, class R, class... Rest>
struct split {
  using left = L;
  using right = R;
};
template <class... Ls, class R, class A>
struct split<queue<Ls...>, R, A> : split<queue<Ls..., A>, R> {};
template <class... Ls, class... Rs, class A, class B, class... Rest>
struct split<queue<Ls...>, queue<Rs...>, A, B, Rest...> : split<queue<Ls..., A>, queue<Rs..., B>, Rest...> {};

template <class Out, class L, class R>
struct merge;
template <bool RightFirst, class Out, class L, class R>
struct take;

template <class... Out, class... Ls, class... Rs>
struct merge<queue<Out...>, queue<Ls...>, queue<Rs...>> {
  using type = queue<Out..., Ls..., Rs...>;
};
template <class... Out, class L, class... Ls, class R, class... Rs>
struct merge<queue<Out...>, queue<L, Ls...>, queue<R, Rs...>>
    : take<(R::priority > L::priority), queue<Out...>, queue<L, Ls...>, queue<R, Rs...>> {};

template <class... Out, class L, class... Ls, class Right>
struct take<false, queue<Out...>, queue<L, Ls...>, Right> : merge<queue<Out..., L>, queue<Ls...>, Right> {};
template <class... Out, class Left, class R, class... Rs>
struct take<true, queue<Out...>, Left, queue<R, Rs...>> : merge<queue<Out..., R>, Left, queue<Rs...>> {};

template <class Queue>
struct merge_sort {
  using type = Queue;
};
template <class A, class B, class... Rest>
struct merge_sort<queue<A, B, Rest...>> {
  using halves = split<queue<>, queue<>, A, B, Rest...>;
  using type = typename merge<queue<>, typename merge_sort<typename halves::left>::type,
                              typename merge_sort<typename halves::right>::type>::type;
};

}  // namespace detail

// The order of dispatch: most urgent task first.
template <class Queue>
struct stable_order {};

template <int... Ids, int... Priorities>
struct stable_order<queue<task<Ids, Priorities>...>> {
  using type = typename detail::merge_sort<queue<task<Ids, Priorities>...>>::type;
};

template <class Queue>
using stable_order_t = typename stable_order<Queue>::type;

}  // namespace sched
