#pragma once
#include <cstddef>
#include <utility>

namespace nd {

template <int... Axis>
struct axes {};

namespace detail {
template <class Todo, int... Done>
struct flip;

template <int... Done>
struct flip<axes<>, Done...> {
    using type = axes<Done...>;
};

template <int Head, int... Tail, int... Done>
struct flip<axes<Head, Tail...>, Done...> {
    using type = typename flip<axes<Tail...>, Head, Done...>::type;
};
}  // namespace detail

// The same axes, last first.
template <class Axes>
struct transposed;

template <int... Axis>
struct transposed<axes<Axis...>> {
    using type = typename detail::flip<axes<Axis...>>::type;
};

}  // namespace nd
