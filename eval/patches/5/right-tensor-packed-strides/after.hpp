#pragma once
#include <cstddef>
#include <utility>

namespace tdesc {

using index_t = long long;
template <index_t... Ls> struct lengths {};
template <index_t... Ss> struct strides {};

namespace detail {
template <std::size_t N>
struct table { index_t at[N + 1]; };

template <std::size_t N>
constexpr table<N> suffix_products(table<N> len) {
    table<N> out{};
    for (std::size_t i = N; i > 0; --i)
        out.at[i - 1] = i == N ? 1 : len.at[i] * out.at[i];
    return out;
}

template <class Dims, index_t... Ls> struct scan;
template <std::size_t... Is, index_t... Ls>
struct scan<std::index_sequence<Is...>, Ls...> {
    static constexpr table<sizeof...(Ls)> result = detail::suffix_products(table<sizeof...(Ls)>{{Ls..., 0}});
    using type = strides<result.at[Is]...>;
};
} // namespace detail

// Row-major strides of a tensor without padding.
template <class Lengths> struct packed_strides {};
template <index_t... Ls>
struct packed_strides<lengths<Ls...>> {
    using type = typename detail::scan<std::make_index_sequence<sizeof...(Ls)>, Ls...>::type;
};

template <class Lengths>
using packed_strides_t = typename packed_strides<Lengths>::type;

} // namespace tdesc
