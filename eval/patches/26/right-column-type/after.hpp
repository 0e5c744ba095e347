#pragma once
#include <cstddef>

namespace schema {

template <class... Ts>
struct list {};

// The type of column I, or Default past the end.
template <class Row, std::size_t I, class Default = void>
struct column_or;

template <class... Ts, std::size_t I, class Default>
struct column_or<list<Ts...>, I, Default>
{
    using type = __type_pack_element<(I < sizeof...(Ts) ? I : sizeof...(Ts)), Ts..., Default>;
};

template <class Row, std::size_t I, class Default = void>
using column_or_t = typename column_or<Row, I, Default>::type;

} // namespace schema
