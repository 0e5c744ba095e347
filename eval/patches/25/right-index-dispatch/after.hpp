#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace disp {

template <std::size_t I>
using index_c = std::integral_constant<std::size_t, I>;

namespace detail {

template <class F, std::size_t... I>
constexpr void try_each([[maybe_unused]] std::size_t i, [[maybe_unused]] F& f, std::index_sequence<I...>)
{
    const bool hits[] = {false, (i == I && (static_cast<void>(f(index_c<I>{})), true))...};
    static_cast<void>(hits);
}

template <std::size_t N, class F>
constexpr bool select(std::size_t i, F& f)
{
    detail::try_each(i, f, std::make_index_sequence<N>{});
    return i < N;
}

} // namespace detail

// Calls f(index_c<i>{}) if i < N, and says whether it did.
template <std::size_t N, class F>
constexpr bool with_index(std::size_t i, F&& f)
{
    return detail::select<N>(i, f);
}

} // namespace disp
