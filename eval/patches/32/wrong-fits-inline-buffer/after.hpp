#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace json {

template <class T>
struct is_small : std::bool_constant<sizeof(T) <= 16> {};

namespace detail {

constexpr bool all_of(std::initializer_list<bool> answers) {
    for (bool answer : answers)
        if (!answer) return false;
    return true;
}

}  // namespace detail

// Whether a node can hold every alternative without a heap allocation.
template <class... Ts>
struct fits_inline : std::bool_constant<detail::all_of({is_small<Ts>::value...})> {};

}  // namespace json
