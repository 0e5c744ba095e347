#pragma once

namespace policymap {

template <class Key, class Value>
struct option {};

namespace detail {
template <class T> struct box { using type = T; };
template <class... Options> struct table : Options... {};

template <class Key, class Default, class Value>
box<Value> find(const option<Key, Value>*);
template <class Key, class Default>
box<Default> find(const void*);
} // namespace detail

// The value of the first option with this key, or Default.
template <class Key, class Default, class... Options>
struct lookup {
    using type = typename decltype(detail::find<Key, Default>(
        static_cast<const detail::table<Options...>*>(nullptr)))::type;
};

} // namespace policymap
