#pragma once
#include <cstddef>

namespace sql {

template <int Id>
struct Column {};

template <class... Columns>
struct Row {
    static constexpr std::size_t width = sizeof...(Columns);
};

// The row of a join: the columns of all the rows, in order.
template <class... A, class... B>
Row<A..., B...> operator+(Row<A...>, Row<B...>);

template <class... Rows>
struct Join {
    using type = decltype((Row<>{} + ... + Rows{}));
};

template <class... Rows>
using join_t = typename Join<Rows...>::type;

}  // namespace sql
