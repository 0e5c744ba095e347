#pragma once
#include <cstddef>
#include <type_traits>

namespace orm {

template <class... Columns>
struct schema {};

template <std::size_t I, class Schema>
struct column {};

template <std::size_t I, class C, class... Cs>
struct column<I, schema<C, Cs...>> {
    using type = __type_pack_element<I, C, Cs...>;
};

template <std::size_t I, class Schema>
using column_t = typename column<I, Schema>::type;

}  // namespace orm
