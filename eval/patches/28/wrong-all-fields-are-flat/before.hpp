#pragma once

#include <type_traits>

namespace serial {

// A flat type is stored by copying its bytes.
template <class T>
struct is_flat : std::bool_constant<std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>> {};

template <class... Fields>
struct all_flat : std::true_type {};

template <class Field, class... Fields>
struct all_flat<Field, Fields...>
    : std::bool_constant<std::conditional_t<is_flat<Field>::value, all_flat<Fields...>, std::false_type>::value> {};

enum class strategy { bytewise, fieldwise };

template <class... Fields>
inline constexpr strategy strategy_for = all_flat<Fields...>::value ? strategy::bytewise : strategy::fieldwise;

} // namespace serial
