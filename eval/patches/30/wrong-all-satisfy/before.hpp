#pragma once

#include <type_traits>

namespace traits {

// Whether the predicate holds for each of the types.
template <template <class> class Pred, class... Ts>
struct all_satisfy : std::true_type {};

template <template <class> class Pred, class T, class... Ts>
struct all_satisfy<Pred, T, Ts...>
    : std::bool_constant<std::conditional_t<bool(Pred<T>::value), all_satisfy<Pred, Ts...>, std::false_type>::value> {};

template <class T>
struct fits_register : std::bool_constant<(sizeof(T) <= sizeof(void*))> {};

template <class... Ts>
inline constexpr bool passed_in_registers = all_satisfy<fits_register, Ts...>::value;

}  // namespace traits
