#pragma once
#include <cstddef>

namespace wire {

template <class... Fields> struct message {};

// The bytes that a T takes on the wire. Specialise it for types that are sent packed.
template <class T>
struct encoded_size {
    static constexpr std::size_t value = sizeof(T);
};

namespace detail {
template <class F>
inline constexpr std::size_t field_size = sizeof(F);
template <class... Fs>
inline constexpr std::size_t field_size<message<Fs...>> = (std::size_t{0} + ... + field_size<Fs>);
} // namespace detail

template <class... Fs>
struct encoded_size<message<Fs...>> {
    static constexpr std::size_t value = detail::field_size<message<Fs...>>;
};

} // namespace wire
