#pragma once

#include <cstddef>
#include <utility>

namespace tensor {

template <int... Axes>
struct axes {};

namespace detail {

template <class Positions, int... Axes>
struct flip;

template <std::size_t... I, int... Axes>
struct flip<std::index_sequence<I...>, Axes...> {
    static constexpr int values[sizeof...(Axes) + 1] = {Axes..., 0};
    using type = axes<values[sizeof...(Axes) - 1 - I]...>;
};

} // namespace detail

template <class Order>
struct reversed;

template <int... Axes>
struct reversed<axes<Axes...>> {
    using type = typename detail::flip<std::make_index_sequence<sizeof...(Axes)>, Axes...>::type;
};

} // namespace tensor
