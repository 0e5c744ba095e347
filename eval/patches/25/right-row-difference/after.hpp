#pragma once
#include <array>
#include <cstddef>
#include <tuple>
#include <utility>

namespace rows {
namespace detail {

template <class X, class Y>
constexpr bool same(X& x, Y& y)
{
    return static_cast<bool>(x == y);
}

template <class A, class B, std::size_t... I>
constexpr std::size_t scan_each([[maybe_unused]] const A& a, [[maybe_unused]] const B& b, std::index_sequence<I...>)
{
    std::size_t equal = 0;
    const std::size_t steps[] = {0, (equal == I && detail::same(std::get<I>(a), std::get<I>(b)) ? ++equal : equal)...};
    static_cast<void>(steps);
    return equal;
}

template <std::size_t N, class A, class B>
constexpr std::size_t scan(const A& a, const B& b)
{
    return detail::scan_each(a, b, std::make_index_sequence<N>{});
}

} // namespace detail

// The first column in which two rows (tuples, pairs or arrays) differ, or their width.
template <class A, class B>
constexpr std::size_t first_difference(const A& a, const B& b)
{
    static_assert(std::tuple_size<A>::value == std::tuple_size<B>::value, "rows of different widths");
    return detail::scan<std::tuple_size<A>::value>(a, b);
}

} // namespace rows
