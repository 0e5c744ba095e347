#pragma once
#include <cstddef>
#include <utility>

namespace tinygraph {

template <std::size_t... Extents> struct shape {
    static constexpr std::size_t rank = sizeof...(Extents);
};
template <std::size_t... Steps> struct strides {};

namespace detail {
template <std::size_t Rank> struct table { std::size_t at[Rank + 1]; };

// at[i] is the product of the extents from axis i inwards.
template <std::size_t... Extents>
constexpr table<sizeof...(Extents)> suffix_products() {
    table<sizeof...(Extents)> t{{Extents..., 1}};
    for (std::size_t i = sizeof...(Extents); i > 0; --i) t.at[i - 1] *= t.at[i];
    return t;
}

template <class Axes, std::size_t... Extents> struct row_major_axes;
template <std::size_t... Axis, std::size_t... Extents>
struct row_major_axes<std::index_sequence<Axis...>, Extents...> {
    static constexpr table<sizeof...(Extents)> products = detail::suffix_products<Extents...>();
    static constexpr std::size_t elements = products.at[0];
    using type = strides<products.at[Axis + 1]...>;
};

template <std::size_t... Extents>
struct row_major : row_major_axes<std::make_index_sequence<sizeof...(Extents)>, Extents...> {};
}  // namespace detail

// The strides and element count of a dense tensor whose last axis is contiguous.
template <class Shape> struct contiguous;
template <std::size_t... Extents>
struct contiguous<shape<Extents...>> {
    using type = typename detail::row_major<Extents...>::type;
    static constexpr std::size_t elements = detail::row_major<Extents...>::elements;
};
template <class Shape> using contiguous_t = typename contiguous<Shape>::type;

}  // namespace tinygraph
