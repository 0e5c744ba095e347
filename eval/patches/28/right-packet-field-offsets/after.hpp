#pragma once

#include <cstddef>
#include <utility>

namespace wire {

template <std::size_t... N>
struct sizes {};

namespace detail {
template <std::size_t N>
struct table {
    std::size_t at[N + 1];
};

template <std::size_t... Widths>
constexpr table<sizeof...(Widths)> running_sums() {
    const std::size_t widths[] = {Widths..., 0};
    table<sizeof...(Widths)> t{};
    for (std::size_t i = 0; i != sizeof...(Widths); ++i)
        t.at[i + 1] = t.at[i] + widths[i];
    return t;
}

template <class Indices, std::size_t... Widths>
struct pick;

template <std::size_t... I, std::size_t... Widths>
struct pick<std::index_sequence<I...>, Widths...> {
    static constexpr table<sizeof...(Widths)> sums = running_sums<Widths...>();
    using type = sizes<sums.at[I]...>;
};
} // namespace detail

// Where each field starts, given the widths of the fields.
template <class Widths>
struct offsets;

template <std::size_t... Widths>
struct offsets<sizes<Widths...>> {
    using type = typename detail::pick<std::make_index_sequence<sizeof...(Widths)>, Widths...>::type;
};

template <class Widths>
using offsets_t = typename offsets<Widths>::type;

} // namespace wire
