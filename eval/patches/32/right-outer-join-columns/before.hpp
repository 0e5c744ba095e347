#pragma once
#include <optional>

namespace orm {

template <class... Columns>
struct row {};

template <class T>
struct nullable {
    using type = std::optional<T>;
};
template <class T>
struct nullable<std::optional<T>> {
    using type = std::optional<T>;
};

namespace detail {

template <class Column, class Row>
struct prepend;
template <class Column, class... Columns>
struct prepend<Column, row<Columns...>> {
    using type = row<Column, Columns...>;
};

}  // namespace detail

// The row as the optional side of an outer join yields it.
template <class Row>
struct outer_joined;

template <>
struct outer_joined<row<>> {
    using type = row<>;
};

template <class Column, class... Columns>
struct outer_joined<row<Column, Columns...>> {
    using type = typename detail::prepend<typename nullable<Column>::type,
                                          typename outer_joined<row<Columns...>>::type>::type;
};

}  // namespace orm
