#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace simd {

namespace detail {
template <std::size_t Lane, class F>
constexpr void visit_lane(F& f) {
    (void)f(std::integral_constant<std::size_t, Lane>{});
}
} // namespace detail

namespace detail {
template <std::size_t Lane, std::size_t Width, class F>
constexpr void lanes_from([[maybe_unused]] F& f) {
    if constexpr (Lane < Width) {
        detail::visit_lane<Lane>(f);
        detail::lanes_from<Lane + 1, Width>(f);
    }
}
} // namespace detail

template <std::size_t Width, class F>
constexpr void for_each_lane(F&& f) {
    detail::lanes_from<0, Width>(f);
}

} // namespace simd
