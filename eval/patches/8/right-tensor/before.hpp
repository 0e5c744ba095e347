#pragma once
#include <cstddef>
#include <utility>

namespace nd {
template <std::size_t... N> struct dims {};

// The strides of a dense row-major tensor, and its number of elements.
template <class Shape> struct row_major;

namespace detail {
template <std::size_t V, class D> struct prepend;
template <std::size_t V, std::size_t... N>
struct prepend<V, dims<N...>> { using type = dims<V, N...>; };
}  // namespace detail

template <>
struct row_major<dims<>> {
    using strides = dims<>;
    static constexpr std::size_t elements = 1;
};

template <std::size_t First, std::size_t... Rest>
struct row_major<dims<First, Rest...>> {
    using strides = typename detail::prepend<row_major<dims<Rest...>>::elements,
                                             typename row_major<dims<Rest...>>::strides>::type;
    static constexpr std::size_t elements = First * row_major<dims<Rest...>>::elements;
};

}  // namespace nd
