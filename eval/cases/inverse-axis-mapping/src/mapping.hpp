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

template <int Wanted, int At, int... Targets>
struct source_of {
  static constexpr int value = none;
};

template <int Wanted, int At, int Head, int... Tail>
struct source_of<Wanted, At, Head, Tail...> {
  static constexpr int value = Head == Wanted ? At : source_of<Wanted, At + 1, Tail...>::value;
};

template <class Slots, int... Targets>
struct invert;

template <int... Slots, int... Targets>
struct invert<std::integer_sequence<int, Slots...>, Targets...> {
  using type = mapping<source_of<Slots, 0, Targets...>::value...>;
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
