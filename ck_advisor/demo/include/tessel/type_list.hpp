#pragma once

#include "tessel/config.hpp"

namespace tessel {

template <typename... Ts>
struct type_list
{
    static constexpr index_t size = sizeof...(Ts);
};

// The type at position I of a list.
template <index_t I, typename List>
struct type_at;

template <typename Head, typename... Tail>
struct type_at<0, type_list<Head, Tail...>>
{
    using type = Head;
};

template <index_t I, typename Head, typename... Tail>
struct type_at<I, type_list<Head, Tail...>>
{
    using type = typename type_at<I - 1, type_list<Tail...>>::type;
};

template <index_t I, typename List>
using type_at_t = typename type_at<I, List>::type;

} // namespace tessel
