#pragma once
#include <cstddef>
#include <utility>

namespace tensor {

template <std::size_t... N>
struct dims {};

namespace detail {
constexpr std::size_t product(const std::size_t* n, std::size_t from, std::size_t to) {
    std::size_t p = 1;
    for (; from < to; ++from) p *= n[from];
    return p;
}

template <class Dims, class Axes>
struct strides_at;

template <std::size_t... N, std::size_t... Axis>
struct strides_at<dims<N...>, std::index_sequence<Axis...>> {
    static constexpr std::size_t rank = sizeof...(N);
    static constexpr std::size_t extents[sizeof...(N) + 1] = {N..., 1};
    using type = dims<detail::product(extents, Axis + 1, rank)...>;
};

template <class Dims>
struct scan {};

template <std::size_t... N>
struct scan<dims<N...>> {
    using type = typename strides_at<dims<N...>, std::make_index_sequence<sizeof...(N)>>::type;
};
}  // namespace detail

// Row-major strides of a tensor without padding.
template <class Dims>
using packed_strides = typename detail::scan<Dims>::type;

}  // namespace tensor
