#pragma once
#include <type_traits>

namespace archive {
template <class T>
struct is_plain {
  static constexpr bool value = std::is_trivially_copyable<T>::value && sizeof(T) <= 64;
};

// True if every field may be written with memcpy.
namespace detail {
template <bool...> struct bools;
}

template <class... Ts>
struct all_plain
    : std::bool_constant<std::is_same_v<detail::bools<true, is_plain<Ts>::value...>,
                                        detail::bools<is_plain<Ts>::value..., true>>> {};

enum class strategy { bytewise, fieldwise };

template <class... Fields>
inline constexpr strategy strategy_for =
    all_plain<Fields...>::value ? strategy::bytewise : strategy::fieldwise;
}  // namespace archive
