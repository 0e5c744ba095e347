#pragma once
#include <cstddef>

namespace wire {

template <class... Fields>
struct record {};

// Bytes that a type takes on the wire. Specialise it for custom encodings.
template <class T>
struct size_of {
    static constexpr std::size_t value = sizeof(T);
};

template <>
struct size_of<record<>> {
    static constexpr std::size_t value = 0;
};

template <class F, class... Fs>
struct size_of<record<F, Fs...>> {
    static constexpr std::size_t value = (size_of<F>::value + ... + sizeof(Fs));
};

}  // namespace wire
