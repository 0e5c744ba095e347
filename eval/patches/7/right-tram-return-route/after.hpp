#pragma once
#include <cstddef>
#include <utility>

namespace transit {

template <int... Stops>
struct route {
    static constexpr std::size_t length = sizeof...(Stops);
};

namespace detail {
template <class Route>
struct turn_round;

template <int... Stops>
struct turn_round<route<Stops...>> {
    static constexpr int stops[sizeof...(Stops) + 1] = {0, Stops...};

    template <std::size_t... I>
    static route<stops[sizeof...(Stops) - I]...> pick(std::index_sequence<I...>);

    using type = decltype(pick(std::make_index_sequence<sizeof...(Stops)>{}));
};
}  // namespace detail

// The same stops, from the terminus back to the depot.
template <class Route>
using return_route = typename detail::turn_round<Route>::type;

}  // namespace transit
