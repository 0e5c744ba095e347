#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace ecs {

template <class... Components>
struct Archetype {
  static constexpr std::size_t count = sizeof...(Components);
};

namespace detail {
template <std::size_t N>
struct Positions {
  std::size_t at[N + 1];
  std::size_t count;
};

template <bool... Flags>
constexpr Positions<sizeof...(Flags)> kept_positions() {
  const bool flags[] = {Flags..., false};
  Positions<sizeof...(Flags)> kept{};
  for (std::size_t i = 0; i != sizeof...(Flags); ++i)
    if (flags[i]) kept.at[kept.count++] = i;
  return kept;
}

template <bool... Flags>
struct Selection {
  static constexpr Positions<sizeof...(Flags)> kept = kept_positions<Flags...>();
  using slots = std::make_index_sequence<kept.count>;
};

template <class Sel, class A, class Slots = typename Sel::slots>
struct gather;

template <class Sel, class... Cs, std::size_t... K>
struct gather<Sel, Archetype<Cs...>, std::index_sequence<K...>> {
  using type = Archetype<__type_pack_element<Sel::kept.at[K], Cs...>...>;
};
}  // namespace detail

// The components that satisfy Keep, in their order.
template <template <class> class Keep, class... Components>
struct filter {
  using type = typename detail::gather<detail::Selection<static_cast<bool>(Keep<Components>::value)...>,
                                       Archetype<Components...>>::type;
};

// Tags hold no data and get no storage.
template <class... Components>
using tags_t = typename filter<std::is_empty, Components...>::type;

}  // namespace ecs
