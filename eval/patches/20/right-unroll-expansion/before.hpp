#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace loopkit {
template <std::size_t I>
using step = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, std::size_t N, class F>
constexpr void run([[maybe_unused]] F& f)
{
    if constexpr (I < N) {
        static_cast<void>(f(step<I>{})), detail::run<I + 1, N>(f);
    }
}
} // namespace detail

// Calls f(step<0>{}), ..., f(step<N - 1>{}) in order.
template <std::size_t N, class F>
constexpr void unroll(F&& f)
{
    detail::run<0, N>(f);
}
} // namespace loopkit
