#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace loopkit {
template <std::size_t I>
using step = std::integral_constant<std::size_t, I>;

namespace detail {
// A braced list is evaluated left to right and, unlike a fold, may be of any length.
template <class F, std::size_t... I>
constexpr void run([[maybe_unused]] F& f, std::index_sequence<I...>)
{
    const bool done[] = {true, (static_cast<void>(f(step<I>{})), true)...};
    static_cast<void>(done);
}
} // namespace detail

// Calls f(step<0>{}), ..., f(step<N - 1>{}) in order.
template <std::size_t N, class F>
constexpr void unroll(F&& f)
{
    detail::run(f, std::make_index_sequence<N>{});
}
} // namespace loopkit
