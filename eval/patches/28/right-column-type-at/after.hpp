#pragma once

#include <cstddef>

#if defined(__has_builtin)
#if __has_builtin(__type_pack_element)
#define ORM_HAS_TYPE_PACK_ELEMENT 1
#endif
#endif

namespace orm {

template <class... Columns>
struct row {};

// The type of column I of a row.
template <std::size_t I, class Row>
struct column;

template <class First, class... Rest>
struct column<0, row<First, Rest...>> {
    using type = First;
};

template <std::size_t I, class First, class... Rest>
struct column<I, row<First, Rest...>> {
#ifdef ORM_HAS_TYPE_PACK_ELEMENT
    using type = __type_pack_element<I, First, Rest...>;
#else
    using type = typename column<I - 1, row<Rest...>>::type;
#endif
};

template <std::size_t I, class Row>
using column_t = typename column<I, Row>::type;

} // namespace orm
