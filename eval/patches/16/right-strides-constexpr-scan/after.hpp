#pragma once
#include <cstddef>
#include <utility>

namespace ndview {
template <std::size_t... Ns>
struct dims {};

namespace detail {
template <std::size_t Size>
struct buffer { std::size_t at[Size]; };

// at[i] is the product of the extents from i on.
template <std::size_t... Ns>
constexpr buffer<sizeof...(Ns) + 1> suffix_products() {
    buffer<sizeof...(Ns) + 1> b{{Ns..., 1}};
    for (std::size_t i = sizeof...(Ns); i != 0; --i) b.at[i - 1] *= b.at[i];
    return b;
}

template <class Indices, std::size_t... Ns>
struct scan;
template <std::size_t... Is, std::size_t... Ns>
struct scan<std::index_sequence<Is...>, Ns...> {
    static constexpr auto products = suffix_products<Ns...>();
    using type = dims<products.at[Is + 1]...>;
};
} // namespace detail

// The strides of a dense row-major array with these extents.
template <class Shape>
struct row_major;
template <std::size_t... Ns>
struct row_major<dims<Ns...>> {
    using type = typename detail::scan<std::make_index_sequence<sizeof...(Ns)>, Ns...>::type;
};
} // namespace ndview
