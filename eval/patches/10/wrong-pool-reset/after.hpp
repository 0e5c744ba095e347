#pragma once
#include <type_traits>

namespace pool {

template <int Id>
struct slot {
    int uses = Id;
};

// Puts each object back into its default state.
constexpr void recycle() {}

template <class T, class... Ts>
constexpr void recycle(T& object, Ts&... objects) {
    object = T();
    (static_cast<void>(objects = {}), ...);
}

template <class T>
constexpr bool is_recyclable = std::is_default_constructible_v<T> && std::is_move_assignable_v<T>;

}  // namespace pool
