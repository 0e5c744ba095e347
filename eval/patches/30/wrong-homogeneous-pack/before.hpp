#pragma once

#include <type_traits>

namespace meta {

// Whether all of the types are one type.
template <class... Ts>
struct homogeneous {
    static constexpr bool value = true;
};

template <class A, class B, class... Rest>
struct homogeneous<A, B, Rest...> {
    static constexpr bool value = std::is_same_v<A, B> && homogeneous<B, Rest...>::value;
};

enum class storage { array, tuple };

template <class... Ts>
inline constexpr storage storage_for = homogeneous<Ts...>::value ? storage::array : storage::tuple;

}  // namespace meta
