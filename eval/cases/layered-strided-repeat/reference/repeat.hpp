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
template <int First, int Stride, typename F, int... Ks>
constexpr void Unroll(F& f, std::integer_sequence<int, Ks...>)
{
    const int done[] = {0, (void(f(Int<First + Ks * Stride>{})), 0)...};
    (void)done;
}
} // namespace detail

/// Calls f(Int<First>{}), f(Int<First + Stride>{}) and so on, up to but excluding Last. Gives f back.
template <int First, int Last, int Stride = 1>
struct Repeat
{
    static_assert(Stride != 0 && (Last - First) % Stride == 0, "Repeat: the stride must reach Last");

    template <typename F>
    constexpr F operator()(F f) const
    {
        detail::Unroll<First, Stride>(f, std::make_integer_sequence<int, (Last - First) / Stride>{});
        return f;
    }
};
} // namespace dsp

#endif
