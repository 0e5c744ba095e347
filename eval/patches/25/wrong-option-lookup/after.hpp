#pragma once
#include <cstddef>
#include <utility>

namespace opt {

template <class Key, class Value>
struct set {};

template <class... Settings>
struct options {};

namespace detail {

template <class T>
struct box
{
    using type = T;
};

template <class Options, class Key, class Default>
struct lookup;

template <std::size_t I, class Setting>
struct slot {};

template <class Is, class... Settings>
struct table;

template <std::size_t... I, class... Settings>
struct table<std::index_sequence<I...>, Settings...> : slot<I, Settings>... {};

template <class Key, class Default, std::size_t I, class V>
box<V> find(const slot<I, set<Key, V>>*);

template <class Key, class Default>
box<Default> find(...);

template <class... Settings, class Key, class Default>
struct lookup<options<Settings...>, Key, Default>
{
    using all = table<std::make_index_sequence<sizeof...(Settings)>, Settings...>;
    using type = typename decltype(detail::find<Key, Default>(static_cast<all*>(nullptr)))::type;
};

} // namespace detail

// The value that the options give to Key, or Default.
template <class Options, class Key, class Default = void>
using get_t = typename detail::lookup<Options, Key, Default>::type;

} // namespace opt
