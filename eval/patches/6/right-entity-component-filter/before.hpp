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
template <class C, class A>
struct with_front;

template <class C, class... Cs>
struct with_front<C, Archetype<Cs...>> {
  using type = Archetype<C, Cs...>;
};
}  // namespace detail

// The components that satisfy Keep, in their order.
template <template <class> class Keep, class... Components>
struct filter {
  using type = Archetype<>;
};

template <template <class> class Keep, class C, class... Cs>
struct filter<Keep, C, Cs...> {
  using type = std::conditional_t<static_cast<bool>(Keep<C>::value),
                                  typename detail::with_front<C, typename filter<Keep, Cs...>::type>::type,
                                  typename filter<Keep, Cs...>::type>;
};

// Tags hold no data and get no storage.
template <class... Components>
using tags_t = typename filter<std::is_empty, Components...>::type;

}  // namespace ecs
