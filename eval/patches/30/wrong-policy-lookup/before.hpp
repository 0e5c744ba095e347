#pragma once

namespace config {

template <class Key, class Value>
struct option {};

namespace detail {

template <class Key, class Default, class... Options>
struct find {
    using type = Default;
};

template <class Key, class Default, class Value, class... Rest>
struct find<Key, Default, option<Key, Value>, Rest...> {
    using type = Value;
};

template <class Key, class Default, class Other, class... Rest>
struct find<Key, Default, Other, Rest...> : find<Key, Default, Rest...> {};

}  // namespace detail

// The value that the options give to Key, or else Default.
template <class Key, class Default, class... Options>
using lookup = typename detail::find<Key, Default, Options...>::type;

}  // namespace config
