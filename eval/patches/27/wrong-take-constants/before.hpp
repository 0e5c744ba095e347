#pragma once

#include <cstddef>
#include <utility>

namespace meta {

template <auto... Values>
struct constants {
    static constexpr std::size_t size = sizeof...(Values);
};

namespace detail {

template <bool Stop, std::size_t N, class Todo, auto... Done>
struct take {
    using type = constants<Done...>;
};

template <std::size_t N, auto Head, auto... Tail, auto... Done>
struct take<false, N, constants<Head, Tail...>, Done...> {
    using type = typename take<N == 1, N - 1, constants<Tail...>, Done..., Head>::type;
};

} // namespace detail

// The first N constants, or all of them if there are fewer.
template <std::size_t N, class List>
using take_t = typename detail::take<N == 0, N, List>::type;

} // namespace meta
