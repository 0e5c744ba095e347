#pragma once
#include <cstddef>

namespace packet {

// The bytes that these fields take in a packet.
template <class... Fields>
struct encoded_size {
    static constexpr std::size_t value = 0;
};

template <class Field>
struct encoded_size<Field> {
    static constexpr std::size_t value = sizeof(Field);
};

template <class Field, class Next, class... Rest>
struct encoded_size<Field, Next, Rest...> {
    static constexpr std::size_t value = encoded_size<Field>::value + encoded_size<Next, Rest...>::value;
};

}  // namespace packet
