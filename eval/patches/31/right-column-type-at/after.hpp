#pragma once

#include <cstddef>

namespace table {

template <class... Columns>
struct schema {
    static constexpr std::size_t width = sizeof...(Columns);
};

namespace detail {
template <std::size_t I, class Schema>
struct column {};

#if defined(__has_builtin)
#if __has_builtin(__type_pack_element)
#define TABLE_HAS_PACK_ELEMENT 1
#endif
#endif

#ifdef TABLE_HAS_PACK_ELEMENT
template <bool InRange, std::size_t I, class... Cs>
struct pick {};

template <std::size_t I, class... Cs>
struct pick<true, I, Cs...> { using type = __type_pack_element<I, Cs...>; };

template <std::size_t I, class... Cs>
struct column<I, schema<Cs...>> : pick<(I < sizeof...(Cs)), I, Cs...> {};
#else
template <class C, class... Cs>
struct column<0, schema<C, Cs...>> { using type = C; };

template <std::size_t I, class C, class... Cs>
struct column<I, schema<C, Cs...>> : column<I - 1, schema<Cs...>> {};
#endif
#undef TABLE_HAS_PACK_ELEMENT
} // namespace detail

// Ill-formed, softly, past the last column.
template <std::size_t I, class Schema>
using column_t = typename detail::column<I, Schema>::type;

} // namespace table
