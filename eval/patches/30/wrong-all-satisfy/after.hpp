#pragma once

#include <type_traits>

namespace traits {

template <bool...>
struct bools;

// Whether the predicate holds for each of the types.
template <template <class> class Pred, class... Ts>
struct all_satisfy : std::true_type {};

template <template <class> class Pred, class T, class... Ts>
struct all_satisfy<Pred, T, Ts...>
    : std::bool_constant<bool(Pred<T>::value) &&
                         std::is_same_v<bools<true, bool(Pred<Ts>::value)...>, bools<bool(Pred<Ts>::value)..., true>>> {};

template <class T>
struct fits_register : std::bool_constant<(sizeof(T) <= sizeof(void*))> {};

template <class... Ts>
inline constexpr bool passed_in_registers = all_satisfy<fits_register, Ts...>::value;

}  // namespace traits
