#pragma once
#include <cstddef>
#include <utility>

namespace transit {

template <int... Stops>
struct route {
    static constexpr std::size_t length = sizeof...(Stops);
};

namespace detail {
template <class Ahead, class Behind = route<>>
struct turn_round;

template <int... Behind>
struct turn_round<route<>, route<Behind...>> {
    using type = route<Behind...>;
};

template <int Next, int... Ahead, int... Behind>
struct turn_round<route<Next, Ahead...>, route<Behind...>>
    : turn_round<route<Ahead...>, route<Next, Behind...>> {};
}  // namespace detail

// The same stops, from the terminus back to the depot.
template <class Route>
using return_route = typename detail::turn_round<Route>::type;

}  // namespace transit
