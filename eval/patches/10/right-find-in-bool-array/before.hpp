#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct registry {};

// Position of the first T in the registry, or its size if there is none.
template <class T>
constexpr std::size_t slot_of(registry<>) noexcept { return 0; }

template <class T, class Head, class... Tail>
constexpr std::size_t slot_of(registry<Head, Tail...>) noexcept {
    if constexpr (std::is_same_v<T, Head>)
        return 0;
    else
        return 1 + ecs::slot_of<T>(registry<Tail...>{});
}

}  // namespace ecs
