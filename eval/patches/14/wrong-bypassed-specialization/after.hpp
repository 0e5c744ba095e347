#pragma once
#include <cstddef>

namespace gpu {

// Registers that shader parameters take. Specialise registers<T> for an opaque type.
template <class... Ts>
struct registers;

template <>
struct registers<> { static constexpr std::size_t value = 0; };

template <class T>
struct registers<T> { static constexpr std::size_t value = (sizeof(T) + 15) / 16; };

template <class A, class B, class... Ts>
struct registers<A, B, Ts...> {
    static constexpr std::size_t value =
        ((registers<A>::value + registers<B>::value) + ... + ((sizeof(Ts) + 15) / 16));
};

}  // namespace gpu
