#pragma once
#include <cstddef>
#include <utility>

namespace transit {

template <int... Stops>
struct route {};

template <class Route>
struct return_trip;

namespace detail {
template <class Route, int Stop>
struct then_to;

template <int... Stops, int Stop>
struct then_to<route<Stops...>, Stop> {
    using type = route<Stops..., Stop>;
};
} // namespace detail

template <>
struct return_trip<route<>> {
    using type = route<>;
};

template <int First, int... Rest>
struct return_trip<route<First, Rest...>> {
    using type = typename detail::then_to<typename return_trip<route<Rest...>>::type, First>::type;
};

} // namespace transit
