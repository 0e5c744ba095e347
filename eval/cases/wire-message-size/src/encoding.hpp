#pragma once

namespace wire {

using size_type = decltype(sizeof 0);

template <size_type N>
struct bytes {
    static constexpr size_type value = N;
    constexpr operator size_type() const noexcept { return N; }
};

/// Largest number of bytes that a T takes on the wire.
template <class T>
struct encoded_size : bytes<sizeof(T)> {};

template <class T>
struct encoded_size<const T> : encoded_size<T> {};

template <size_type N>
struct blob {
    unsigned char data[N];
};

/// Seven bits to the byte.
template <class Int>
struct varint {
    Int value;
};

template <class Int>
struct encoded_size<varint<Int>> : bytes<(sizeof(Int) * 8 + 6) / 7> {};

} // namespace wire
