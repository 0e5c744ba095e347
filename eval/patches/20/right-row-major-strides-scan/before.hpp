#pragma once
#include <cstddef>
#include <utility>

namespace ndshape {
template <std::size_t... N>
struct dims {};

namespace detail {
template <std::size_t Head, class Tail>
struct cons;

template <std::size_t Head, std::size_t... Tail>
struct cons<Head, dims<Tail...>> {
    using type = dims<Head, Tail...>;
};

template <std::size_t... N>
struct scan {
    static constexpr std::size_t volume = 1;
    using type = dims<>;
};

template <std::size_t First, std::size_t... Rest>
struct scan<First, Rest...> {
    static constexpr std::size_t volume = First * scan<Rest...>::volume;
    using type = typename cons<scan<Rest...>::volume, typename scan<Rest...>::type>::type;
};
} // namespace detail

template <class Extents>
struct row_major;

// The strides and the number of elements of a packed row-major array.
template <std::size_t... N>
struct row_major<dims<N...>> {
    using strides = typename detail::scan<N...>::type;
    static constexpr std::size_t elements = detail::scan<N...>::volume;
};
} // namespace ndshape
