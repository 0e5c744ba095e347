#pragma once
#include <initializer_list>
#include <type_traits>

namespace keyring {

// A role lists permissions and the roles that it includes.
template <class... Entries>
struct role {};

namespace detail {
constexpr bool any(std::initializer_list<bool> answers) {
    for (bool answer : answers)
        if (answer) return true;
    return false;
}

template <class Permission, class Entry>
inline constexpr bool gives = __is_same(Permission, Entry);

template <class Permission, class... Included>
inline constexpr bool gives<Permission, role<Included...>> = detail::any({__is_same(Permission, Included)...});
}  // namespace detail

template <class Role, class Permission>
struct grants;

template <class... Entries, class Permission>
struct grants<role<Entries...>, Permission>
    : std::bool_constant<detail::any({detail::gives<Permission, Entries>...})> {};

template <class Role, class Permission>
inline constexpr bool grants_v = grants<Role, Permission>::value;

}  // namespace keyring
