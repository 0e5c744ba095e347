#pragma once

#include <cstddef>
#include <utility>

namespace policy {

template <class Key, class Value>
struct option {};

namespace detail {

template <class T>
struct box {
    using type = T;
};

template <std::size_t I, class Option>
struct slot {};

template <class Positions, class... Options>
struct slots;

template <std::size_t... I, class... Options>
struct slots<std::index_sequence<I...>, Options...> : slot<I, Options>... {};

template <class Key, class Default, std::size_t I, class Value>
box<Value> find(const slot<I, option<Key, Value>>*);

template <class Key, class Default>
box<Default> find(const void*);

} // namespace detail

// The value that Options give to Key, or Default.
template <class Key, class Default, class... Options>
struct lookup {
    using type = typename decltype(detail::find<Key, Default>(
        static_cast<detail::slots<std::index_sequence_for<Options...>, Options...>*>(nullptr)))::type;
};

template <class Key, class Default, class... Options>
using lookup_t = typename lookup<Key, Default, Options...>::type;

} // namespace policy
