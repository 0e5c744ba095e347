#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace acl {

template <class... Permissions>
struct role {};

namespace detail {

template <class P>
struct key {};

// The index keeps the direct bases distinct where a permission is listed twice.
template <std::size_t I, class P>
struct entry : key<P> {};

template <class Indices, class... Ps>
struct key_set;

template <std::size_t... I, class... Ps>
struct key_set<std::index_sequence<I...>, Ps...> : entry<I, Ps>... {};

template <class P, class... Ps>
struct search {
    static constexpr bool value = __is_base_of(key<P>, key_set<std::index_sequence_for<Ps...>, Ps...>);
};

} // namespace detail

template <class Role, class P>
struct grants;

template <class... Ps, class P>
struct grants<role<Ps...>, P> : std::bool_constant<detail::search<P, Ps...>::value> {};

} // namespace acl
