#pragma once

namespace orm {

template <class... Columns>
struct row {};

template <class Column>
struct nullable {};

namespace detail {
template <class Done, class Todo>
struct outer;

template <class... Done>
struct outer<row<Done...>, row<>> {
    using type = row<Done...>;
};

template <class... Done, class Next, class... Rest>
struct outer<row<Done...>, row<Next, Rest...>> : outer<row<Done..., nullable<Next>>, row<Rest...>> {};
} // namespace detail

// A row as it comes out of the optional side of an outer join.
template <class Row>
using outer_joined = typename detail::outer<row<>, Row>::type;

} // namespace orm
