#ifndef DSP_REPEAT_HPP
#define DSP_REPEAT_HPP

#include <type_traits>
#include <utility>

namespace dsp
{
template <int V>
using Int = std::integral_constant<int, V>;

namespace detail
{
template <int I>
struct Step
{
    template <typename F>
    static constexpr decltype(auto) Run(F& f)
    {
        return f(Int<I>{});
    }
};

template <int First, int Stride, typename Trips>
struct Steps;

template <int First, int Stride, int... Ks>
struct Steps<First, Stride, std::integer_sequence<int, Ks...>>
{
    template <typename F>
    static constexpr void Run(F& f)
    {
        const int done[] = {0, (void(Step<First + Ks * Stride>::Run(f)), 0)...};
        (void)done;
    }
};
} // namespace detail

/// Calls f(Int<First>{}), f(Int<First + Stride>{}) and so on, up to but excluding Last. Gives f back.
template <int First, int Last, int Stride = 1>
struct Repeat
{
    static_assert(Stride != 0 && (Last - First) % Stride == 0, "Repeat: the stride must reach Last");

    template <typename F>
    constexpr F operator()(F f) const
    {
        detail::Steps<First, Stride, std::make_integer_sequence<int, (Last - First) / Stride>>::Run(f);
        return f;
    }
};
} // namespace dsp

#endif
