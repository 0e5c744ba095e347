#pragma once
#include <type_traits>

namespace ipc {

template <class T>
struct fits_slot : std::bool_constant<(sizeof(T) <= 64)> {};

template <class T>
struct is_payload : std::bool_constant<std::is_object_v<T>> {};

template <class... Checks>
struct passes : std::bool_constant<(bool(Checks::value) && ...)> {};

template <class... Checks>
inline constexpr bool passes_v = passes<Checks...>::value;

} // namespace ipc
