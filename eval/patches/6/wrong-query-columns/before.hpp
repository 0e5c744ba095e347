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
template <class... Rows>
struct Join {
    using type = Row<>;
};

template <class... A>
struct Join<Row<A...>> {
    using type = Row<A...>;
};

template <class... A, class... B, class... Rest>
struct Join<Row<A...>, Row<B...>, Rest...> {
    using type = typename Join<Row<A..., B...>, Rest...>::type;
};

template <class... Rows>
using join_t = typename Join<Rows...>::type;

}  // namespace sql
