#pragma once
#include <cstddef>
#include <utility>

namespace introspect {

// The declared types of a struct's data members, in order.
template <class... Members>
struct members {
    static constexpr std::size_t count = sizeof...(Members);
};

namespace detail {
template <std::size_t I, class T>
struct slot {};

template <class Indices, class... Members>
struct table;
template <std::size_t... I, class... Members>
struct table<std::index_sequence<I...>, Members...> : slot<I, Members>... {};

template <std::size_t I, class T>
T lookup(const slot<I, T>&);
}  // namespace detail

template <std::size_t I, class List>
struct member_type;

template <std::size_t I, class... Members>
struct member_type<I, members<Members...>> {
    using type = decltype(detail::lookup<I>(
        std::declval<const detail::table<std::index_sequence_for<Members...>, Members...>&>()));
};

template <std::size_t I, class List>
using member_type_t = typename member_type<I, List>::type;

}  // namespace introspect
