#pragma once
#include <cstddef>
#include <type_traits>

namespace sbo {

inline constexpr std::size_t capacity = 32;

template <class T>
struct fits : std::bool_constant<(sizeof(T) <= capacity)> {};

// Whether every alternative can be stored inline.
template <class... Ts>
struct all_fit : std::bool_constant<(fits<Ts>::value && ...)> {};

template <class... Ts>
inline constexpr bool all_fit_v = all_fit<Ts...>::value;

}  // namespace sbo
