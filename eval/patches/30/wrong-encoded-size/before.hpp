#pragma once

#include <cstddef>

namespace codec {

// The number of bytes that the fields take when encoded. May be specialised for a field type.
template <class... Fields>
struct encoded_size {
    static constexpr std::size_t value = 0;
};

template <class Field>
struct encoded_size<Field> {
    static constexpr std::size_t value = sizeof(Field);
};

template <class A, class B, class... Rest>
struct encoded_size<A, B, Rest...> {
    static constexpr std::size_t value = encoded_size<A>::value + encoded_size<B, Rest...>::value;
};

}  // namespace codec
