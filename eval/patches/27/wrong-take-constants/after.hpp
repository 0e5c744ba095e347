#pragma once

#include <cstddef>
#include <utility>

namespace meta {

template <auto... Values>
struct constants {
    static constexpr std::size_t size = sizeof...(Values);
};

namespace detail {

template <std::size_t N, class List>
struct take {
    using type = constants<>;
};

template <std::size_t N, auto Head, auto... Tail>
struct take<N, constants<Head, Tail...>> {
    static constexpr std::size_t size = 1 + sizeof...(Tail);
    static constexpr decltype(Head) values[size] = {Head, Tail...};

    template <std::size_t... I>
    static constants<values[I]...> pick(std::index_sequence<I...>);

    using type = decltype(pick(std::make_index_sequence<(N < size ? N : size)>{}));
};

} // namespace detail

// The first N constants, or all of them if there are fewer.
template <std::size_t N, class List>
using take_t = typename detail::take<N, List>::type;

} // namespace meta
