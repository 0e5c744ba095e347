#pragma once
#include <cstddef>
namespace schema {
template <class... Fields>
struct group {};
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
    static constexpr std::size_t value = columns<Head>::value + columns<group<Tail...>>::value;
};
}
