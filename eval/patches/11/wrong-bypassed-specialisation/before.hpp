#pragma once
#include <cstddef>

namespace shader {

// Bytes of a run of uniforms. Specialise uniform_bytes<T> for a type whose size differs on the device.
template <class... Ts>
struct uniform_bytes {
    static constexpr std::size_t value = 0;
};

template <class T>
struct uniform_bytes<T> {
    static constexpr std::size_t value = (sizeof(T) + 3) / 4 * 4;
};

template <class T, class U, class... Rest>
struct uniform_bytes<T, U, Rest...> {
    static constexpr std::size_t value = uniform_bytes<T>::value + uniform_bytes<U, Rest...>::value;
};

template <class... Ts>
inline constexpr bool fits_push_constants = uniform_bytes<Ts...>::value <= 128;

} // namespace shader
