#pragma once
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tup {
namespace detail {

template <class Tuple, class F, std::size_t... I>
constexpr auto transform_all([[maybe_unused]] const Tuple& t, [[maybe_unused]] F& f,
                             std::index_sequence<I...>) {
    return std::tuple{f(std::get<I>(t))...};
}

}  // namespace detail

// Applies f to each element, left to right, and returns a tuple of the results by value.
template <class... Ts, class F>
constexpr auto transform(const std::tuple<Ts...>& t, F f) {
    return detail::transform_all(t, f, std::index_sequence_for<Ts...>{});
}

}  // namespace tup
