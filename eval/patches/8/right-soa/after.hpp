#pragma once
#include <cstddef>

namespace soa {
template <class... Ts> struct fields {};

template <class T>
struct column_view {
    T* data;
    std::size_t size;
};

// The views of a record's fields, in a structure-of-arrays layout.
template <class Fields> struct columns_of;

template <class... Ts>
struct columns_of<fields<Ts...>> {
    using type = fields<column_view<Ts>...>;
};

}  // namespace soa
