#pragma once
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tup {
namespace detail {

template <class Tuple, class F, std::size_t... I>
constexpr auto map_each([[maybe_unused]] const Tuple& t, [[maybe_unused]] F& f, std::index_sequence<I...>)
{
    // Braces keep the calls in order.
    using result = decltype(std::make_tuple(f(std::get<I>(t))...));
    return result{f(std::get<I>(t))...};
}

template <class Tuple, class F>
constexpr auto map_all(const Tuple& t, F& f)
{
    return detail::map_each(t, f, std::make_index_sequence<std::tuple_size_v<Tuple>>{});
}

} // namespace detail

// A tuple of the values of f on each element, called from left to right.
template <class... Ts, class F>
constexpr auto map(const std::tuple<Ts...>& t, F f)
{
    return detail::map_all(t, f);
}

} // namespace tup
