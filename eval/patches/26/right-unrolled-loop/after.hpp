#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace loops {

template <std::size_t I>
using index = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, class F>
constexpr bool iteration(F& f)
{
    static_cast<void>(f(index<I>{}));
    return true;
}

template <class F, std::size_t... I>
constexpr void iterate([[maybe_unused]] F& f, std::index_sequence<I...>)
{
    const bool in_order[] = {true, detail::iteration<I>(f)...};
    static_cast<void>(in_order);
}
} // namespace detail

// Calls f(index<0>{}), ..., f(index<N - 1>{}).
template <std::size_t N, class F>
constexpr void unroll(F&& f)
{
    detail::iterate(f, std::make_index_sequence<N>{});
}

} // namespace loops
