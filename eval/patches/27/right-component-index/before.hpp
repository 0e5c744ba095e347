#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

// The position of T among Ts, or their number if it is absent.
template <class T, class... Ts>
struct component_index {
    static constexpr std::size_t value = 0;
};

template <class T, class Head, class... Tail>
struct component_index<T, Head, Tail...> {
    static constexpr std::size_t value =
        std::is_same<T, Head>::value ? 0 : 1 + component_index<T, Tail...>::value;
};

template <class... Components>
struct registry {
    template <class T>
    static constexpr std::size_t id = component_index<T, Components...>::value;
};

} // namespace ecs
