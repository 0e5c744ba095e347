#pragma once

#include "tessel/reduce.hpp"
#include "tessel/sequence.hpp"
#include "tessel/traits.hpp"
#include "tessel/type_list.hpp"

namespace tessel {

// One row of a tile: where each of its elements lies in memory.
template <index_t Length, index_t Start, index_t Stride>
struct row
{
    using offsets = indices_t<Length, Start, Stride>;

    static constexpr index_t start = Start;

    // The mean offset, which is where a prefetch for the row should aim.
    static constexpr index_t centre = sequence_sum<offsets>::value / Length;
};

namespace detail {

template <typename Starts, index_t Length, index_t Stride>
struct rows_at;

template <index_t... Starts, index_t Length, index_t Stride>
struct rows_at<sequence<Starts...>, Length, Stride>
{
    using type = type_list<row<Length, Starts, Stride>...>;
};

} // namespace detail

// A Rows x Columns window on a strided tensor.
template <index_t Rows, index_t Columns, index_t RowStride, index_t ColumnStride = 1>
struct tile_descriptor
{
    using row_indices = indices_t<Rows>;
    using rows = typename detail::rows_at<indices_t<Rows, 0, RowStride>, Columns, ColumnStride>::type;

    template <index_t I>
    TESSEL_HOST_DEVICE static constexpr type_at_t<I, rows> get_row(number<I>)
    {
        static_assert(I < Rows, "the tile has no such row");
        return {};
    }
};

namespace detail {

template <typename Descriptor, typename Visitor, index_t... Is>
TESSEL_HOST_DEVICE void visit_rows(Visitor& visit, sequence<Is...>)
{
    (visit(Descriptor::get_row(number<Is>{})), ...);
}

} // namespace detail

// Calls visit(row) for each row of a tile, in order.
template <typename Descriptor, typename Visitor>
TESSEL_HOST_DEVICE void for_each_row(Descriptor&&, Visitor&& visit)
{
    using descriptor = remove_cvref_t<Descriptor>;
    detail::visit_rows<descriptor>(visit, typename descriptor::row_indices{});
}

// Touches the middle of every row, so that the tile is in the cache when a kernel reaches it.
template <typename Descriptor, typename T>
TESSEL_HOST_DEVICE void prefetch(Descriptor descriptor, const T* data)
{
    for_each_row(descriptor, [data](auto&& each) {
        using row_type = remove_cvref_t<decltype(each)>;
        static_assert(!is_same_v<typename row_type::offsets, sequence<>>, "a row cannot be empty");
        __builtin_prefetch(data + row_type::centre);
    });
}

} // namespace tessel
