#pragma once
#include <cstddef>
#include <utility>

namespace nd {
template <std::size_t... N> struct dims {};

// The strides of a dense row-major tensor, and its number of elements.
template <class Shape> struct row_major;

namespace detail {
template <std::size_t Rank> struct products { std::size_t from[Rank + 1]; };

// from[i] is the product of the extents from i on.
template <std::size_t... N>
constexpr products<sizeof...(N)> suffix_products() noexcept {
    products<sizeof...(N)> p{{N..., 1}};
    for (std::size_t i = sizeof...(N); i > 0; --i) p.from[i - 1] *= p.from[i];
    return p;
}

template <class Indices, std::size_t... N> struct scan;
template <std::size_t... I, std::size_t... N>
struct scan<std::index_sequence<I...>, N...> {
    static constexpr products<sizeof...(N)> table = suffix_products<N...>();
    using type = dims<table.from[I + 1]...>;
};
}  // namespace detail

template <std::size_t... N>
struct row_major<dims<N...>> {
    using strides = typename detail::scan<std::make_index_sequence<sizeof...(N)>, N...>::type;
    static constexpr std::size_t elements =
        detail::scan<std::make_index_sequence<sizeof...(N)>, N...>::table.from[0];
};

}  // namespace nd
