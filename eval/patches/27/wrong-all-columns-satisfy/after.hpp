#pragma once

#include <initializer_list>
#include <type_traits>

namespace table {

namespace detail {
constexpr bool all(std::initializer_list<bool> answers) noexcept {
    for (bool a : answers)
        if (!a) return false;
    return true;
}
} // namespace detail

template <template <class> class Trait, class... Ts>
struct all_satisfy : std::bool_constant<detail::all({true, bool(Trait<Ts>::value)...})> {};

template <class T>
struct fits_in_cell {
    static constexpr bool value = sizeof(T) <= 256;
};

template <class... Ts>
inline constexpr bool stored_inline = all_satisfy<fits_in_cell, Ts...>::value;

} // namespace table
