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
    constexpr bool match[] = {__is_same(T, Head), __is_same(T, Tail)..., true};
    std::size_t i = 0;
    while (!match[i]) ++i;
    return i;
}

}  // namespace ecs
