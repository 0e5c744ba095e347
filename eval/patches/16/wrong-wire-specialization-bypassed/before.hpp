#pragma once
#include <cstddef>

namespace wire {

// Bytes that the fields take on the wire.
// Specialise encoded_size<YourType> for a type that is sent without its padding.
template <class... Fields>
struct encoded_size;

template <class Field>
struct encoded_size<Field> {
    static constexpr std::size_t value = sizeof(Field);
};

template <class A, class B, class... Rest>
struct encoded_size<A, B, Rest...> {
    static constexpr std::size_t value = encoded_size<A>::value + encoded_size<B, Rest...>::value;
};

template <class... Fields>
struct packet {
    unsigned char bytes[encoded_size<Fields...>::value];
};

} // namespace wire
