#pragma once
#include <cstddef>
#include <utility>

namespace sparse {

namespace detail {
template <std::size_t N>
struct Sums {
    std::size_t at[N];
};

template <std::size_t N>
constexpr Sums<N> accumulate(Sums<N> s) noexcept {
    for (std::size_t i = 1; i < N; ++i) s.at[i] += s.at[i - 1];
    return s;
}

template <class Indices, std::size_t... Counts>
struct prefix_sums;

template <std::size_t... I, std::size_t... Counts>
struct prefix_sums<std::index_sequence<I...>, Counts...> {
    static constexpr Sums<sizeof...(I)> sums = detail::accumulate(Sums<sizeof...(I)>{{0, Counts...}});
    using type = std::index_sequence<sums.at[I]...>;
};
} // namespace detail

// CSR row pointers from each row's count of non-zeros: one more than the rows.
template <std::size_t... Counts>
struct row_pointers {
    using type = typename detail::prefix_sums<std::make_index_sequence<sizeof...(Counts) + 1>, Counts...>::type;
};

} // namespace sparse
