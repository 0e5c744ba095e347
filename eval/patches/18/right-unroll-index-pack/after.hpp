#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace unroll {

template <std::size_t I>
using step = std::integral_constant<std::size_t, I>;

namespace detail {
template <class F, std::size_t... I>
constexpr void repeat_each([[maybe_unused]] F& f, std::index_sequence<I...>)
{
    // A fold is one full expression, so results that may have a destructor
    // get a statement each, and die before the next call.
    if constexpr (((std::is_void_v<decltype(f(step<I>{}))> || std::is_scalar_v<decltype(f(step<I>{}))>) && ...))
        (static_cast<void>(f(step<I>{})), ...);
    else
        ([&f] { static_cast<void>(f(step<I>{})); }(), ...);
}
} // namespace detail

// Calls f(step<0>{}), ..., f(step<N - 1>{}), in that order.
template <std::size_t N, class F>
    requires(N <= 128)
constexpr void repeat([[maybe_unused]] F&& f)
{
    detail::repeat_each(f, std::make_index_sequence<N>{});
}

} // namespace unroll
