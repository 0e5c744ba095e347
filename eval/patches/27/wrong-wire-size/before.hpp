#pragma once

#include <cstddef>

namespace rpc {

// Bytes that the arguments take in a request. Specialise for a type with its own encoding.
template <class... Ts>
struct wire_size {
    static constexpr std::size_t value = 0;
};

template <class T>
struct wire_size<T> {
    static constexpr std::size_t value = sizeof(T);
};

template <class A, class B, class... Rest>
struct wire_size<A, B, Rest...> {
    static constexpr std::size_t value = wire_size<A>::value + wire_size<B, Rest...>::value;
};

} // namespace rpc
