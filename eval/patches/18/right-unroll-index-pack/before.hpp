#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace unroll {

template <std::size_t I>
using step = std::integral_constant<std::size_t, I>;

// Calls f(step<0>{}), ..., f(step<N - 1>{}), in that order.
template <std::size_t N, class F>
    requires(N <= 128)
constexpr void repeat([[maybe_unused]] F&& f)
{
    if constexpr (N > 0) {
        unroll::repeat<N - 1>(f);
        static_cast<void>(f(step<N - 1>{}));
    }
}

} // namespace unroll
