#pragma once

#include <initializer_list>
#include <type_traits>

namespace table {

template <template <class> class Trait, class... Ts>
struct all_satisfy : std::true_type {};

template <template <class> class Trait, class T, class... Rest>
struct all_satisfy<Trait, T, Rest...>
    : std::conditional_t<bool(Trait<T>::value), all_satisfy<Trait, Rest...>, std::false_type> {};

template <class T>
struct fits_in_cell {
    static constexpr bool value = sizeof(T) <= 256;
};

template <class... Ts>
inline constexpr bool stored_inline = all_satisfy<fits_in_cell, Ts...>::value;

} // namespace table
