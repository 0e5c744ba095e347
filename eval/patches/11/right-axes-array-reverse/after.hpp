#pragma once
#include <cstddef>
#include <utility>

namespace nd {

template <int... Axis>
struct axes {};

namespace detail {
template <class Indices, int... Axis>
struct flip;

template <std::size_t... I, int... Axis>
struct flip<std::index_sequence<I...>, Axis...> {
    static constexpr std::size_t rank = sizeof...(Axis);
    static constexpr int values[rank + 1] = {Axis..., 0};
    using type = axes<values[rank - 1 - I]...>;
};
}  // namespace detail

// The same axes, last first.
template <class Axes>
struct transposed;

template <int... Axis>
struct transposed<axes<Axis...>> {
    using type = typename detail::flip<std::make_index_sequence<sizeof...(Axis)>, Axis...>::type;
};

}  // namespace nd
