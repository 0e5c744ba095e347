#pragma once
#include <cstddef>

namespace tabular {
template <class... Columns>
struct schema {};

namespace detail {
template <std::size_t I, class Schema>
struct column {};

template <std::size_t I, class... Ts>
    requires(I < sizeof...(Ts))
struct column<I, schema<Ts...>> {
    using type = __type_pack_element<I, Ts...>;
};
} // namespace detail

// The type of column I; a substitution failure if there is none.
template <std::size_t I, class Schema>
using column_t = typename detail::column<I, Schema>::type;
} // namespace tabular
