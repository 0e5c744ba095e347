#pragma once

#include <cstddef>
#include <utility>

namespace policy {

template <class Key, class Value>
struct option {};

// The value that Options give to Key, or Default.
template <class Key, class Default, class... Options>
struct lookup {
    using type = Default;
};

template <class Key, class Default, class Value, class... Rest>
struct lookup<Key, Default, option<Key, Value>, Rest...> {
    using type = Value;
};

template <class Key, class Default, class Other, class... Rest>
struct lookup<Key, Default, Other, Rest...> {
    using type = typename lookup<Key, Default, Rest...>::type;
};

template <class Key, class Default, class... Options>
using lookup_t = typename lookup<Key, Default, Options...>::type;

} // namespace policy
