#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace disp {

template <std::size_t I>
using index_c = std::integral_constant<std::size_t, I>;

namespace detail {

template <std::size_t I, std::size_t N, class F>
constexpr bool try_from([[maybe_unused]] std::size_t i, [[maybe_unused]] F& f)
{
    if constexpr (I == N) {
        return false;
    } else {
        if (i == I) {
            static_cast<void>(f(index_c<I>{}));
            return true;
        }
        return detail::try_from<I + 1, N>(i, f);
    }
}

template <std::size_t N, class F>
constexpr bool select(std::size_t i, F& f)
{
    return detail::try_from<0, N>(i, f);
}

} // namespace detail

// Calls f(index_c<i>{}) if i < N, and says whether it did.
template <std::size_t N, class F>
constexpr bool with_index(std::size_t i, F&& f)
{
    return detail::select<N>(i, f);
}

} // namespace disp
