#pragma once
#include <cstddef>
#include <utility>

namespace transit {

template <int... Stops>
struct route {};

template <class Route>
struct return_trip;

namespace detail {
template <class Positions, int... Stops>
struct backwards;

template <std::size_t... I, int... Stops>
struct backwards<std::index_sequence<I...>, Stops...> {
    static constexpr int stops[sizeof...(Stops) + 1] = {Stops..., 0};
    using type = route<stops[sizeof...(Stops) - 1 - I]...>;
};
} // namespace detail

template <int... Stops>
struct return_trip<route<Stops...>> {
    using type = typename detail::backwards<std::make_index_sequence<sizeof...(Stops)>, Stops...>::type;
};

} // namespace transit
