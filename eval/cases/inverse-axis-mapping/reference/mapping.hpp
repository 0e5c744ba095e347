#pragma once

#include <type_traits>
#include <utility>

namespace axes {

constexpr int none = -1;

// Source axis k goes to the k-th target. A negative target drops the axis.
template <int... Targets>
struct mapping {
  using type = mapping;
  static constexpr int size = sizeof...(Targets);
};

namespace detail {

template <bool...>
struct flags;

template <bool... Bs>
using all = std::is_same<flags<true, Bs...>, flags<Bs..., true>>;

template <int Rank>
struct table {
  int source[Rank + 1];
};

template <int Rank, int... Targets>
constexpr table<Rank> sources() {
  const int target[] = {Targets..., none};
  table<Rank> t{};
  for (int slot = 0; slot < Rank; ++slot) t.source[slot] = none;
  for (int k = int(sizeof...(Targets)) - 1; k >= 0; --k)
    if (target[k] >= 0 && target[k] < Rank) t.source[target[k]] = k;
  return t;
}

template <class Slots, int... Targets>
struct invert;

template <int... Slots, int... Targets>
struct invert<std::integer_sequence<int, Slots...>, Targets...> {
  static constexpr auto found = detail::sources<sizeof...(Slots), Targets...>();
  using type = mapping<found.source[Slots]...>;
};

}  // namespace detail

// For each of the Rank target axes, the source axis that goes to it, or none.
template <class Mapping, int Rank>
struct inverse {};

template <int... Targets, int Rank>
struct inverse<mapping<Targets...>, Rank> : detail::invert<std::make_integer_sequence<int, Rank>, Targets...>::type {
  static_assert(detail::all<(Targets < Rank)...>::value, "target axis out of range");
};

}  // namespace axes
