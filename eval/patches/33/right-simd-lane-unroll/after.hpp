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
template <class F, std::size_t... Lane>
constexpr void lanes([[maybe_unused]] F& f, std::index_sequence<Lane...>) {
    const int in_order[] = {0, (detail::visit_lane<Lane>(f), 0)...};
    (void)in_order;
}
} // namespace detail

template <std::size_t Width, class F>
constexpr void for_each_lane(F&& f) {
    detail::lanes(f, std::make_index_sequence<Width>{});
}

} // namespace simd
