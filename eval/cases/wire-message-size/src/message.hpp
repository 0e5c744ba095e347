#pragma once

#include "encoding.hpp"

namespace wire {

inline constexpr size_type header_bytes = 4;
inline constexpr size_type tag_bytes = 1;

namespace detail {
template <class T> inline constexpr bool is_address = false;
template <class T> inline constexpr bool is_address<T*> = true;
template <class T> inline constexpr bool is_address<T* const> = true;
} // namespace detail

template <class... Fields>
struct message_size;

template <>
struct message_size<> : bytes<header_bytes> {};

template <class Field, class... Rest>
struct message_size<Field, Rest...>
    : bytes<tag_bytes + encoded_size<Field>::value + message_size<Rest...>::value> {
    static_assert(!detail::is_address<Field>, "an address means nothing to the peer");
};

template <class... Fields>
struct message {
    static constexpr size_type capacity = message_size<Fields...>::value;
    unsigned char buffer[capacity];
};

} // namespace wire
