#pragma once
#include <cstddef>
#include <utility>

namespace ndview {
template <std::size_t... Ns>
struct dims {};

namespace detail {
template <std::size_t N, class Dims>
struct push_front;
template <std::size_t N, std::size_t... Ns>
struct push_front<N, dims<Ns...>> { using type = dims<N, Ns...>; };

template <std::size_t... Ns>
struct scan {
    static constexpr std::size_t volume = 1;
    using type = dims<>;
};
template <std::size_t N, std::size_t... Ns>
struct scan<N, Ns...> {
    static constexpr std::size_t volume = N * scan<Ns...>::volume;
    using type = typename push_front<scan<Ns...>::volume, typename scan<Ns...>::type>::type;
};
} // namespace detail

// The strides of a dense row-major array with these extents.
template <class Shape>
struct row_major;
template <std::size_t... Ns>
struct row_major<dims<Ns...>> {
    using type = typename detail::scan<Ns...>::type;
};
} // namespace ndview
