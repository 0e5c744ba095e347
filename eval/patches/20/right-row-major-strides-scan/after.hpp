#pragma once
#include <cstddef>
#include <utility>

namespace ndshape {
template <std::size_t... N>
struct dims {};

namespace detail {
template <std::size_t Size>
struct products {
    std::size_t from[Size];
};

// from[i] is the product of the extents from i on.
template <std::size_t... N>
constexpr products<sizeof...(N) + 1> suffix_products()
{
    products<sizeof...(N) + 1> p{{N..., 1}};
    for (std::size_t i = sizeof...(N); i != 0; --i) p.from[i - 1] *= p.from[i];
    return p;
}

template <class Indices, std::size_t... N>
struct indexed_scan;

template <std::size_t... I, std::size_t... N>
struct indexed_scan<std::index_sequence<I...>, N...> {
    static constexpr products<sizeof...(N) + 1> table = detail::suffix_products<N...>();
    static constexpr std::size_t volume = table.from[0];
    using type = dims<table.from[I + 1]...>;
};
} // namespace detail

template <class Extents>
struct row_major;

// The strides and the number of elements of a packed row-major array.
template <std::size_t... N>
struct row_major<dims<N...>> {
    using strides = typename detail::indexed_scan<std::make_index_sequence<sizeof...(N)>, N...>::type;
    static constexpr std::size_t elements = detail::indexed_scan<std::make_index_sequence<sizeof...(N)>, N...>::volume;
};
} // namespace ndshape
