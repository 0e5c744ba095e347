#pragma once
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

template <class Key, class Default>
struct lookup<options<>, Key, Default> : box<Default> {};

template <class K, class V, class... Rest, class Key, class Default>
struct lookup<options<set<K, V>, Rest...>, Key, Default> : lookup<options<Rest...>, Key, Default> {};

template <class V, class... Rest, class Key, class Default>
struct lookup<options<set<Key, V>, Rest...>, Key, Default> : box<V> {};

} // namespace detail

// The value that the options give to Key, or Default.
template <class Options, class Key, class Default = void>
using get_t = typename detail::lookup<Options, Key, Default>::type;

} // namespace opt
