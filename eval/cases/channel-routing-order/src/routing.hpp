#pragma once

#include <cstddef>
#include <utility>

namespace mixer {

template <int... Ids>
struct channels {
    static constexpr std::size_t count = sizeof...(Ids);
};

struct ascending {
    constexpr bool operator()(int a, int b) const { return a < b; }
};

struct identical {
    constexpr bool operator()(int a, int b) const { return a == b; }
};

namespace impl {

template <class Before, int X, class Done, class Todo>
struct place;
template <class Before, int X, int... D>
struct place<Before, X, channels<D...>, channels<>> { using type = channels<D..., X>; };

template <bool Skip, class Before, int X, class Done, int Y, int... T>
struct decide;
template <class Before, int X, int... D, int Y, int... T>
struct decide<false, Before, X, channels<D...>, Y, T...> { using type = channels<D..., X, Y, T...>; };
template <class Before, int X, int... D, int Y, int... T>
struct decide<true, Before, X, channels<D...>, Y, T...> : place<Before, X, channels<D..., Y>, channels<T...>> {};

template <class Before, int X, class Done, int Y, int... T>
struct place<Before, X, Done, channels<Y, T...>> : decide<bool(Before{}(Y, X)), Before, X, Done, Y, T...> {};

template <class Before, int... Ids>
struct arrange { using type = channels<>; };
template <class Before, int X, int... Ids>
struct arrange<Before, X, Ids...> : place<Before, X, channels<>, typename arrange<Before, Ids...>::type> {};

template <class Same, class Kept, class Todo>
struct thin;
template <bool Drop, class Same, class Kept, int A, int B, int... T>
struct thin_step : thin<Same, Kept, channels<A, T...>> {};
template <class Same, int... K, int A, int B, int... T>
struct thin_step<false, Same, channels<K...>, A, B, T...> : thin<Same, channels<K..., A>, channels<B, T...>> {};

template <class Same, int... K, int... Last>
struct thin<Same, channels<K...>, channels<Last...>> { using type = channels<K..., Last...>; };
template <class Same, int... K, int A, int B, int... T>
struct thin<Same, channels<K...>, channels<A, B, T...>> : thin_step<bool(Same{}(A, B)), Same, channels<K...>, A, B, T...> {};

} // namespace impl

// The order in which a bus visits its channels, each one once.
template <class List, class Before = ascending, class Same = identical>
struct routing_order;

template <int... Ids, class Before, class Same>
struct routing_order<channels<Ids...>, Before, Same> {
    using sorted = typename impl::arrange<Before, Ids...>::type;
    using type = typename impl::thin<Same, channels<>, sorted>::type;
};

} // namespace mixer
