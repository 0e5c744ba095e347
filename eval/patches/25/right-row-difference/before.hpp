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

template <std::size_t I, std::size_t N, class A, class B>
constexpr std::size_t scan_from([[maybe_unused]] const A& a, [[maybe_unused]] const B& b)
{
    if constexpr (I == N) {
        return N;
    } else {
        if (!detail::same(std::get<I>(a), std::get<I>(b)))
            return I;
        return detail::scan_from<I + 1, N>(a, b);
    }
}

template <std::size_t N, class A, class B>
constexpr std::size_t scan(const A& a, const B& b)
{
    return detail::scan_from<0, N>(a, b);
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
