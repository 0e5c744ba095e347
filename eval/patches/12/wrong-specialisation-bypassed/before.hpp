#pragma once
#include <cstddef>

namespace gpu {

// The number of 16-byte slots that the uniforms take.
// Specialise slots<YourType> for a type whose layout on the device differs.
template <class... Uniforms>
struct slots {
    static constexpr std::size_t value = 0;
};

template <class T>
struct slots<T> {
    static constexpr std::size_t value = (sizeof(T) + 15) / 16;
};

template <class A, class B, class... Rest>
struct slots<A, B, Rest...> {
    static constexpr std::size_t value = slots<A>::value + slots<B, Rest...>::value;
};

} // namespace gpu
