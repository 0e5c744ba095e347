#pragma once
#include <cstddef>
namespace schema {
template <class... Fields>
struct group {};
namespace detail {
template <class Field>
inline constexpr std::size_t width = 1;
template <class... Fields>
inline constexpr std::size_t width<group<Fields...>> = sizeof...(Fields);
}
// The number of columns that a field takes.
template <class Field>
struct columns {
    static constexpr std::size_t value = 1;
};
template <>
struct columns<group<>> {
    static constexpr std::size_t value = 0;
};
template <class Head, class... Tail>
struct columns<group<Head, Tail...>> {
    static constexpr std::size_t value = (columns<Head>::value + ... + detail::width<Tail>);
};
}
