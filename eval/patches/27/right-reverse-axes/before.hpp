#pragma once

#include <cstddef>
#include <utility>

namespace tensor {

template <int... Axes>
struct axes {};

namespace detail {

template <class Todo, int... Done>
struct flip {
    using type = axes<Done...>;
};

template <int Head, int... Tail, int... Done>
struct flip<axes<Head, Tail...>, Done...> {
    using type = typename flip<axes<Tail...>, Head, Done...>::type;
};

} // namespace detail

template <class Order>
struct reversed;

template <int... Axes>
struct reversed<axes<Axes...>> {
    using type = typename detail::flip<axes<Axes...>>::type;
};

} // namespace tensor
