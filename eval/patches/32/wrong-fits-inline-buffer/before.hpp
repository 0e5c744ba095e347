#pragma once
#include <cstddef>
#include <type_traits>

namespace json {

template <class T>
struct is_small : std::bool_constant<sizeof(T) <= 16> {};

// Whether a node can hold every alternative without a heap allocation.
template <class... Ts>
struct fits_inline : std::true_type {};

template <class T, class... Ts>
struct fits_inline<T, Ts...>
    : std::bool_constant<std::conditional_t<is_small<T>::value, fits_inline<Ts...>, std::false_type>::value> {};

}  // namespace json
