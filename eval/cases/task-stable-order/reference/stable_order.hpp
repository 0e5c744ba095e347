#pragma once

#include "task.hpp"

namespace sched {
namespace detail {

struct entry {
  int id, priority;
  std::size_t position;
};

// Of two equal priorities, the one whose position has a zero in the lowest differing bit goes first.
constexpr bool goes_before(const entry& a, const entry& b) {
  if (a.priority != b.priority) return a.priority > b.priority;
  const std::size_t differ = a.position ^ b.position;
  return (b.position & differ & (~differ + 1)) != 0;
}

template <std::size_t N>
struct roster {
  entry at[N + 1];
};

template <std::size_t N>
constexpr roster<N> sorted(roster<N> r) {
  for (std::size_t i = 1; i < N; ++i) {
    const entry next = r.at[i];
    std::size_t low = 0;
    for (std::size_t high = i; low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (detail::goes_before(next, r.at[middle])) high = middle;
      else low = middle + 1;
    }
    for (std::size_t j = i; j > low; --j) r.at[j] = r.at[j - 1];
    r.at[low] = next;
  }
  return r;
}

template <class Positions, class... Tasks>
struct arrange;
template <std::size_t... Is, int... Ids, int... Priorities>
struct arrange<std::index_sequence<Is...>, task<Ids, Priorities>...> {
  static constexpr auto result = detail::sorted(roster<sizeof...(Is)>{{entry{Ids, Priorities, Is}...}});
  using type = queue<task<result.at[Is].id, result.at[Is].priority>...>;
};

}  // namespace detail

// The order of dispatch: most urgent task first.
template <class Queue>
struct stable_order {};

template <int... Ids, int... Priorities>
struct stable_order<queue<task<Ids, Priorities>...>> {
  using type = typename detail::arrange<std::make_index_sequence<sizeof...(Ids)>, task<Ids, Priorities>...>::type;
};

template <class Queue>
using stable_order_t = typename stable_order<Queue>::type;

}  // namespace sched
