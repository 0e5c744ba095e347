#pragma once
#include <initializer_list>
#include <type_traits>

namespace rpc {

template <class T>
struct fits_register : std::bool_constant<(sizeof(T) <= 8)> {};

namespace detail {
constexpr bool all(std::initializer_list<bool> answers) {
    for (bool answer : answers)
        if (!answer) return false;
    return true;
}
} // namespace detail

template <class... Args>
struct passed_inline : std::bool_constant<detail::all({fits_register<Args>::value...})> {};

} // namespace rpc
