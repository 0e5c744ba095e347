// hive: archetype storage for an entity-component system.
#pragma once
#include <type_traits>

namespace hive {

template <class... Components>
struct Archetype {};

inline constexpr int no_column = -1;

// The first column of the archetype that stores the component, or `no_column`.
template <class Component, class Arch>
struct ColumnOf;

namespace detail {

template <class Wanted, class... Components>
constexpr int search() {
    const bool matches[] = {__is_same(Wanted, Components)..., false};
    for (int column = 0; column < static_cast<int>(sizeof...(Components)); ++column)
        if (matches[column])
            return column;
    return no_column;
}

}  // namespace detail

template <class Component, class... Components>
struct ColumnOf<Component, Archetype<Components...>>
    : std::integral_constant<int, detail::search<std::remove_const_t<Component>, Components...>()> {};

template <class Component, class Arch>
inline constexpr int column_of = ColumnOf<Component, Arch>::value;

template <class Component, class Arch>
inline constexpr bool stores = column_of<Component, Arch> != no_column;

}  // namespace hive
