#pragma once
#include <cstddef>
#include <utility>

namespace saga {

template <class... Tasks>
struct chain {
    static constexpr std::size_t length = sizeof...(Tasks);
};

namespace detail {

template <class Indices, class... Tasks>
struct reversed;

template <std::size_t... I, class... Tasks>
struct reversed<std::index_sequence<I...>, Tasks...> {
    static constexpr std::size_t count = sizeof...(Tasks);
    using type = chain<__type_pack_element<count - 1 - I, Tasks...>...>;
};

}  // namespace detail

// The order in which a chain's tasks are undone: last to first.
template <class Chain>
struct rollback_order {};

template <class... Tasks>
struct rollback_order<chain<Tasks...>> {
    using type = typename detail::reversed<std::make_index_sequence<sizeof...(Tasks)>, Tasks...>::type;
};

template <class Chain>
using rollback_order_t = typename rollback_order<Chain>::type;

}  // namespace saga
