#pragma once
#include <cstddef>

namespace wire {

template <class... Fields> struct message {};

// The bytes that a T takes on the wire. Specialise it for types that are sent packed.
template <class T>
struct encoded_size {
    static constexpr std::size_t value = sizeof(T);
};

template <>
struct encoded_size<message<>> {
    static constexpr std::size_t value = 0;
};

template <class F, class... Fs>
struct encoded_size<message<F, Fs...>> {
    static constexpr std::size_t value = encoded_size<F>::value + encoded_size<message<Fs...>>::value;
};

} // namespace wire
