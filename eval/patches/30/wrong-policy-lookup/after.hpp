#pragma once

namespace config {

template <class Key, class Value>
struct option {};

namespace detail {

template <class T>
struct box {
    using type = T;
};

template <class... Options>
struct table : box<Options>... {};

template <class Key, class Default, class Value>
box<Value> select(box<option<Key, Value>>*);

template <class Key, class Default>
box<Default> select(...);

template <class Key, class Default, class... Options>
struct find : decltype(detail::select<Key, Default>(static_cast<table<Options...>*>(nullptr))) {};

}  // namespace detail

// The value that the options give to Key, or else Default.
template <class Key, class Default, class... Options>
using lookup = typename detail::find<Key, Default, Options...>::type;

}  // namespace config
