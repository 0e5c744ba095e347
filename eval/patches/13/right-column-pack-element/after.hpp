#pragma once
#include <cstddef>

namespace orm {

template <typename... Columns>
struct row {};

template <std::size_t I, typename Row>
struct column;

template <std::size_t I, typename... Columns>
struct column<I, row<Columns...>> {
    static_assert(I < sizeof...(Columns), "no such column");
    using type = __type_pack_element<I, Columns...>;
};

template <std::size_t I, typename Row>
using column_t = typename column<I, Row>::type;

}  // namespace orm
