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

// The row as the optional side of an outer join yields it.
template <class Row>
struct outer_joined;

template <class... Columns>
struct outer_joined<row<Columns...>> {
    using type = row<typename nullable<Columns>::type...>;
};

}  // namespace orm
