#pragma once
#include <cstddef>
namespace wire {
// Bytes that the fields take on the wire. Specialise encoded_size<T> for a type with its own encoding.
template <class T, class... Rest>
struct encoded_size {
    static constexpr std::size_t value = (encoded_size<T>::value + ... + sizeof(Rest));
};
template <class T>
struct encoded_size<T> {
    static constexpr std::size_t value = sizeof(T);
};
}
