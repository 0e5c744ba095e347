#pragma once
#include <cstddef>
#include <new>
#include <utility>

namespace arena {

// Builds N objects in raw storage, each from the same argument.
template <std::size_t N, class T, class Arg>
T* populate(void* storage, const Arg& arg) {
    if constexpr (N > 0) {
        arena::populate<N - 1, T>(storage, arg);
        ::new (static_cast<void*>(static_cast<T*>(storage) + (N - 1))) T(arg);
    }
    return static_cast<T*>(storage);
}

} // namespace arena
