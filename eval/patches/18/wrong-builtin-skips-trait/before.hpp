#pragma once
#include <type_traits>

namespace reloc {
// Whether a T can be moved with memcpy. May be specialised.
template <class T>
struct is_relocatable : std::bool_constant<__is_trivially_copyable(T)> {};

template <class... Ts>
inline constexpr bool all_relocatable = true;

template <class T, class... Rest>
inline constexpr bool all_relocatable<T, Rest...> = is_relocatable<T>::value && all_relocatable<Rest...>;
}  // namespace reloc
