#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace dsp {

template <std::size_t I>
using tap = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, std::size_t N, class F>
constexpr void run_taps([[maybe_unused]] F& f) {
    if constexpr (I < N) {
        static_cast<void>(f(tap<I>{}));
        detail::run_taps<I + 1, N>(f);
    }
}
}  // namespace detail

// Calls f(tap<0>), ..., f(tap<N - 1>). The callback takes one plain index and returns nothing.
template <std::size_t N>
constexpr void for_each_tap(void (*callback)(std::size_t, void*), void* context) {
    auto f = [callback, context](std::size_t i) { callback(i, context); };
    detail::run_taps<0, N>(f);
}

}  // namespace dsp
