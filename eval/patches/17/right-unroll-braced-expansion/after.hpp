#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace dsp {

template <std::size_t I>
using tap = std::integral_constant<std::size_t, I>;

namespace detail {
template <class F, std::size_t... Is>
constexpr void run_taps([[maybe_unused]] F& f, std::index_sequence<Is...>) {
    const bool in_order[] = {true, (static_cast<void>(f(tap<Is>{})), true)...};
    static_cast<void>(in_order);
}
}  // namespace detail

// Calls f(tap<0>), ..., f(tap<N - 1>). The callback takes one plain index and returns nothing.
template <std::size_t N>
constexpr void for_each_tap(void (*callback)(std::size_t, void*), void* context) {
    auto f = [callback, context](std::size_t i) { callback(i, context); };
    detail::run_taps(f, std::make_index_sequence<N>{});
}

}  // namespace dsp
