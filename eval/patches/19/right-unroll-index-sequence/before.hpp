#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lanes {

template <std::size_t I>
using lane = std::integral_constant<std::size_t, I>;

namespace detail {

template <std::size_t I, std::size_t N, class Body>
constexpr void run(Body& body)
{
    if constexpr (I < N) {
        static_assert(std::is_void_v<decltype(body(lane<I>{}))>, "a body returns nothing");
        body(lane<I>{});
        detail::run<I + 1, N>(body);
    }
}

} // namespace detail

// Calls body(lane<0>{}) up to body(lane<N - 1>{}), in that order.
template <std::size_t N, class Body>
constexpr void for_each_lane(Body&& body)
{
    static_assert(N <= 64, "a wave has at most 64 lanes");
    detail::run<0, N>(body);
}

} // namespace lanes
