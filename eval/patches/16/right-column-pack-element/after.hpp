#pragma once
#include <cstddef>

namespace rowstore {
template <class... Columns>
struct schema {
    static constexpr std::size_t width = sizeof...(Columns);
};

// The type of column I.
template <std::size_t I, class Schema>
struct column;

template <std::size_t I, class... Columns>
struct column<I, schema<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = __type_pack_element<I, Columns...>;
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;
} // namespace rowstore
