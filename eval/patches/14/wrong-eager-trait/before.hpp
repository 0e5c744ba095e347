#pragma once
#include <cstddef>
#include <type_traits>

namespace sbo {

inline constexpr std::size_t capacity = 32;

template <class T>
struct fits : std::bool_constant<(sizeof(T) <= capacity)> {};

// Whether every alternative can be stored inline.
template <class... Ts>
struct all_fit : std::true_type {};

template <class T, class... Ts>
struct all_fit<T, Ts...>
    : std::conditional_t<fits<T>::value, all_fit<Ts...>, std::false_type> {};

template <class... Ts>
inline constexpr bool all_fit_v = all_fit<Ts...>::value;

}  // namespace sbo
