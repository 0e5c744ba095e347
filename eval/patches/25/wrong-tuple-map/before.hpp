#pragma once
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tup {
namespace detail {

template <std::size_t I, class Tuple, class F>
constexpr auto map_from([[maybe_unused]] const Tuple& t, [[maybe_unused]] F& f)
{
    if constexpr (I == std::tuple_size_v<Tuple>) {
        return std::tuple<>{};
    } else {
        using R = std::decay_t<decltype(f(std::get<I>(t)))>;
        std::tuple<R> head(f(std::get<I>(t)));
        return std::tuple_cat(std::move(head), detail::map_from<I + 1>(t, f));
    }
}

template <class Tuple, class F>
constexpr auto map_all(const Tuple& t, F& f)
{
    return detail::map_from<0>(t, f);
}

} // namespace detail

// A tuple of the values of f on each element, called from left to right.
template <class... Ts, class F>
constexpr auto map(const std::tuple<Ts...>& t, F f)
{
    return detail::map_all(t, f);
}

} // namespace tup
