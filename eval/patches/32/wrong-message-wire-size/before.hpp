#pragma once
#include <cstddef>

namespace wire {

template <class... Fields>
struct group {};

// The bytes that a field, or a group of them, takes on the wire.
template <class Field>
struct size_of {
    static constexpr std::size_t value = sizeof(Field);
};

template <>
struct size_of<group<>> {
    static constexpr std::size_t value = 0;
};

template <class Field, class... Fields>
struct size_of<group<Field, Fields...>> {
    static constexpr std::size_t value = size_of<Field>::value + size_of<group<Fields...>>::value;
};

}  // namespace wire
