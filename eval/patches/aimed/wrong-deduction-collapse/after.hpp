#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

namespace rowset {

namespace detail {
template <class Row, std::size_t... I>
constexpr auto key_of([[maybe_unused]] const Row& row, std::index_sequence<I...>)
{
    return std::tuple{std::get<I>(row)...};
}
} // namespace detail

// The first N columns of a row are its key.
template <std::size_t N, class... Columns>
constexpr auto key(const std::tuple<Columns...>& row)
{
    return detail::key_of(row, std::make_index_sequence<N>{});
}

} // namespace rowset
