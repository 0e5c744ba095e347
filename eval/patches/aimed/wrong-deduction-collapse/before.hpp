#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

namespace rowset {

namespace detail {
template <std::size_t N, class Row>
constexpr auto key_of(const Row& row)
{
    if constexpr (N == 0)
        return std::tuple<>{};
    else
        return std::tuple_cat(detail::key_of<N - 1>(row), std::make_tuple(std::get<N - 1>(row)));
}
} // namespace detail

// The first N columns of a row are its key.
template <std::size_t N, class... Columns>
constexpr auto key(const std::tuple<Columns...>& row)
{
    return detail::key_of<N>(row);
}

} // namespace rowset
