#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace curvelib {

// A pillar of the risk ladder, known at compile time.
template <std::size_t I>
struct bucket : std::integral_constant<std::size_t, I> {
    static constexpr std::size_t months = 3 * (I + 1);
};

namespace detail {
template <std::size_t First, class F, std::size_t... I>
constexpr void walk([[maybe_unused]] F& f, std::index_sequence<I...>) {
    const bool order[] = {true, (static_cast<void>(f(bucket<First + I>{})), true)...};
    static_cast<void>(order);
}
}  // namespace detail

// Calls f(bucket<I>{}) for each I in [First, Last), from the short end to the long.
template <std::size_t First, std::size_t Last, class F>
constexpr void for_each_bucket(F&& f) {
    detail::walk<First>(f, std::make_index_sequence<(First < Last ? Last - First : 0)>{});
}

}  // namespace curvelib
