#pragma once

#include <type_traits>
#include <utility>

namespace serial {

// A flat type is stored by copying its bytes.
template <class T>
struct is_flat : std::bool_constant<std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>> {};

template <class... Fields>
struct all_flat : std::true_type {};

template <class Field, class... Fields>
struct all_flat<Field, Fields...>
    : std::bool_constant<std::is_same_v<std::integer_sequence<bool, true, is_flat<Field>::value, is_flat<Fields>::value...>,
                                        std::integer_sequence<bool, is_flat<Field>::value, is_flat<Fields>::value..., true>>> {};

enum class strategy { bytewise, fieldwise };

template <class... Fields>
inline constexpr strategy strategy_for = all_flat<Fields...>::value ? strategy::bytewise : strategy::fieldwise;

} // namespace serial
