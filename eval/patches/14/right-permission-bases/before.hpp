#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace acl {

template <class... Permissions>
struct role {};

namespace detail {

template <class P, class... Ps>
struct search : std::false_type {};

template <class P, class Head, class... Tail>
struct search<P, Head, Tail...> {
    static constexpr bool value = std::is_same<P, Head>::value || search<P, Tail...>::value;
};

} // namespace detail

template <class Role, class P>
struct grants;

template <class... Ps, class P>
struct grants<role<Ps...>, P> : std::bool_constant<detail::search<P, Ps...>::value> {};

} // namespace acl
