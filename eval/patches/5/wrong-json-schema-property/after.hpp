#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace shapely {

struct undefined {};

template <class Key, class Value>
struct property {
    using key = Key;
    using value = Value;
};

template <class... Properties>
struct object {
    template <class... More>
    using with = object<More..., Properties...>;
};

namespace detail {
template <class T>
struct box { using type = T; };

template <class Key, class Object>
struct lookup;

template <std::size_t I, class Key, class Value>
struct slot {};

template <class Indices, class... Properties>
struct table;

template <std::size_t... Is, class... Properties>
struct table<std::index_sequence<Is...>, Properties...>
    : slot<Is, typename Properties::key, typename Properties::value>... {};

template <class Key, std::size_t I, class Value>
box<Value> find(const slot<I, Key, Value>*);
template <class Key>
box<undefined> find(...);

template <class Key, class... Properties>
struct lookup<Key, object<Properties...>> {
    using all = table<std::index_sequence_for<Properties...>, Properties...>;
    using type = typename decltype(detail::find<Key>(static_cast<all*>(nullptr)))::type;
};
}  // namespace detail

// The type of the property Key in a JSON object's schema, or `undefined`.
template <class Key, class Object>
using property_t = typename detail::lookup<Key, Object>::type;

}  // namespace shapely
