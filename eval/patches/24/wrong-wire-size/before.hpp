#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace proto {

// Bytes that the types take on the wire. Specialise wire_size<T> for a type with its own encoding.
template <class... Ts> struct wire_size { static constexpr std::size_t value = 0; };
template <class T> struct wire_size<T> { static constexpr std::size_t value = sizeof(T); };
template <class T, class U, class... Ts>
struct wire_size<T, U, Ts...> {
    static constexpr std::size_t value = wire_size<T>::value + wire_size<U, Ts...>::value;
};

}  // namespace proto
