#pragma once
#include <cstddef>
#include <utility>

namespace tbl {

template <std::size_t... Ns>
struct sizes {};

namespace detail {

template <std::size_t N>
struct row
{
    std::size_t at[N + 1];
};

template <std::size_t... Ws>
constexpr row<sizeof...(Ws)> prefix_sums() noexcept
{
    const std::size_t widths[] = {Ws..., 0};
    row<sizeof...(Ws)> r{};
    for (std::size_t i = 0; i != sizeof...(Ws); ++i)
        r.at[i + 1] = r.at[i] + widths[i];
    return r;
}

template <class Is, std::size_t... Ws>
struct spread;

template <std::size_t... I, std::size_t... Ws>
struct spread<std::index_sequence<I...>, Ws...>
{
    static constexpr row<sizeof...(Ws)> sums = detail::prefix_sums<Ws...>();
    using type = sizes<sums.at[I]...>;
};

template <std::size_t... Ws>
struct starts
{
    using type = typename spread<std::make_index_sequence<sizeof...(Ws)>, Ws...>::type;
};

} // namespace detail

// Where each column of a fixed-width table starts.
template <class Widths>
struct column_offsets;

template <std::size_t... Ws>
struct column_offsets<sizes<Ws...>>
{
    using type = typename detail::starts<Ws...>::type;
};

} // namespace tbl
