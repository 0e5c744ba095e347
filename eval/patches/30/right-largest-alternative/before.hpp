#pragma once

#include <cstddef>

namespace msg {

// The size of a buffer that can hold any one of the types.
template <class... Ts>
struct largest {
    static constexpr std::size_t value = 1;
};

template <class T, class... Ts>
struct largest<T, Ts...> {
    static constexpr std::size_t value = sizeof(T) > largest<Ts...>::value ? sizeof(T) : largest<Ts...>::value;
};

template <class... Ts>
struct mailbox {
    alignas(std::max_align_t) unsigned char bytes[largest<Ts...>::value];
    int kind = -1;
};

}  // namespace msg
