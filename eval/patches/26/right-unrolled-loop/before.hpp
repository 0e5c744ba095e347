#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace loops {

template <std::size_t I>
using index = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, std::size_t N>
struct unroller
{
    template <class F>
    static constexpr void run(F& f)
    {
        static_cast<void>(f(index<I>{}));
        unroller<I + 1, N>::run(f);
    }
};

template <std::size_t N>
struct unroller<N, N>
{
    template <class F>
    static constexpr void run(F&) {}
};
} // namespace detail

// Calls f(index<0>{}), ..., f(index<N - 1>{}).
template <std::size_t N, class F>
constexpr void unroll(F&& f)
{
    detail::unroller<0, N>::run(f);
}

} // namespace loops
