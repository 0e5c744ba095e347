#pragma once

#include <cstddef>

namespace wire {

// Bytes that one field takes on the wire. Specialise it for fields that are packed.
template <class Field>
constexpr std::size_t encoded_size()
{
    return sizeof(Field);
}

// Bytes that several fields take.
template <class First, class Second, class... Rest>
constexpr std::size_t encoded_size()
{
    return ((sizeof(First) + sizeof(Second)) + ... + sizeof(Rest));
}

} // namespace wire
