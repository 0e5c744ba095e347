#pragma once

namespace policymap {

template <class Key, class Value>
struct option {};

// The value of the first option with this key, or Default.
template <class Key, class Default, class... Options>
struct lookup { using type = Default; };

template <class Key, class Default, class Value, class... Options>
struct lookup<Key, Default, option<Key, Value>, Options...> { using type = Value; };

template <class Key, class Default, class Other, class... Options>
struct lookup<Key, Default, Other, Options...> {
    using type = typename lookup<Key, Default, Options...>::type;
};

} // namespace policymap
