#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

// The position of the first T among the components, or their number if there is none.
template <class T, class... Components>
inline constexpr std::size_t index_of = 0;

template <class T, class Head, class... Tail>
inline constexpr std::size_t index_of<T, Head, Tail...> = std::is_same_v<T, Head> ? 0 : 1 + index_of<T, Tail...>;

template <class... Components>
struct world {
    template <class T>
    static constexpr std::size_t id() { return index_of<T, Components...>; }

    template <class T>
    static constexpr bool knows() { return id<T>() != sizeof...(Components); }
};

}  // namespace ecs
