#pragma once
#include <cstddef>

namespace shader {

// Bytes of a run of uniforms. Specialise uniform_bytes<T> for a type whose size differs on the device.
template <class... Ts>
struct uniform_bytes {
    static constexpr std::size_t value = (((sizeof(Ts) + 3) / 4 * 4) + ... + std::size_t{0});
};

template <class... Ts>
inline constexpr bool fits_push_constants = uniform_bytes<Ts...>::value <= 128;

} // namespace shader
