#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lanes {

template <std::size_t I>
using lane = std::integral_constant<std::size_t, I>;

namespace detail {

template <class Body, std::size_t... Is>
constexpr void run_each([[maybe_unused]] Body& body, std::index_sequence<Is...>)
{
    static_assert((std::is_void_v<decltype(body(lane<Is>{}))> && ...), "a body returns nothing");
    (body(lane<Is>{}), ...);
}

} // namespace detail

// Calls body(lane<0>{}) up to body(lane<N - 1>{}), in that order.
template <std::size_t N, class Body>
constexpr void for_each_lane(Body&& body)
{
    static_assert(N <= 64, "a wave has at most 64 lanes");
    detail::run_each(body, std::make_index_sequence<N>{});
}

} // namespace lanes
