#pragma once
#include <type_traits>

namespace archive {
template <class T>
struct is_plain {
  static constexpr bool value = std::is_trivially_copyable<T>::value && sizeof(T) <= 64;
};

// True if every field may be written with memcpy.
template <class... Ts>
struct all_plain : std::true_type {};

template <class T, class... Rest>
struct all_plain<T, Rest...>
    : std::conditional_t<is_plain<T>::value, all_plain<Rest...>, std::false_type> {};

enum class strategy { bytewise, fieldwise };

template <class... Fields>
inline constexpr strategy strategy_for =
    all_plain<Fields...>::value ? strategy::bytewise : strategy::fieldwise;
}  // namespace archive
