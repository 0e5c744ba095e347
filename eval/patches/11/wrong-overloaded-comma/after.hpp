#pragma once
#include <utility>

namespace stencil {

template <int I>
struct tap { static constexpr int offset = I; };

// Calls f(tap<0>{}), ..., f(tap<N - 1>{}).
namespace detail {
template <class F, int... I>
constexpr void expand_taps(F& f, std::integer_sequence<int, I...>) {
    (f(tap<I>{}), ...);
}
} // namespace detail

template <int N, class F>
constexpr void each_tap(F& f) {
    if constexpr (N > 0) {
        detail::expand_taps(f, std::make_integer_sequence<int, N>{});
    }
}

} // namespace stencil
