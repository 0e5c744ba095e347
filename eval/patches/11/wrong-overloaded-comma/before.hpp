#pragma once
#include <utility>

namespace stencil {

template <int I>
struct tap { static constexpr int offset = I; };

// Calls f(tap<0>{}), ..., f(tap<N - 1>{}).
template <int N, class F>
constexpr void each_tap(F& f) {
    if constexpr (N > 0) {
        stencil::each_tap<N - 1>(f);
        f(tap<N - 1>{});
    }
}

} // namespace stencil
