#pragma once
#include <type_traits>

namespace codec {

template <int Id>
struct format {
    template <class T>
    struct handles : std::bool_constant<T::format_id == Id> {};
};

// Whether any of the formats, tried in order, can write a T.
template <class T, class... Formats>
struct writable : std::false_type {};

template <class T, class First, class... Rest>
struct writable<T, First, Rest...>
    : std::bool_constant<(First::template handles<T>::value || ... ||
                          Rest::template handles<T>::value)> {};

} // namespace codec
