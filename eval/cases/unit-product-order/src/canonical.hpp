#pragma once

#include "unit.hpp"

namespace measure::detail {

template <class Power, class Unit>
struct cons;
template <class Power, class... Powers>
struct cons<Power, unit<Powers...>> { using type = unit<Power, Powers...>; };

template <class Base, int E, class Unit>
struct absorb { using type = unit<power<Base, E>>; };

template <class Base, int E, int F, class... Tail>
struct absorb<Base, E, unit<power<Base, F>, Tail...>> { using type = unit<power<Base, F + E>, Tail...>; };

template <class Base, int E, class Other, int F, class... Tail>
    requires(rank_of<Base> < rank_of<Other>)
struct absorb<Base, E, unit<power<Other, F>, Tail...>> { using type = unit<power<Base, E>, power<Other, F>, Tail...>; };

template <class Base, int E, class Other, int F, class... Tail>
struct absorb<Base, E, unit<power<Other, F>, Tail...>>
    : cons<power<Other, F>, typename absorb<Base, E, unit<Tail...>>::type> {};

template <class... Powers>
struct prune { using type = unit<>; };
template <class Base, int E, class... Tail>
struct prune<power<Base, E>, Tail...> : cons<power<Base, E>, typename prune<Tail...>::type> {};
template <class Base, class... Tail>
struct prune<power<Base, 0>, Tail...> : prune<Tail...> {};

template <class Sorted, class... Powers>
struct gather;
template <class... Sorted>
struct gather<unit<Sorted...>> : prune<Sorted...> {};
template <class Sorted, class Base, int E, class... Tail>
struct gather<Sorted, power<Base, E>, Tail...> : gather<typename absorb<Base, E, Sorted>::type, Tail...> {
    static_assert(rank_of<Base> > 0, "ranks start at one");
};

template <class Unit>
struct canonical {};
template <class... Bases, int... Es>
struct canonical<unit<power<Bases, Es>...>> : gather<unit<>, power<Bases, Es>...> {};

} // namespace measure::detail
