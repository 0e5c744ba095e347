#pragma once
#include <cstddef>
#include <new>
#include <utility>

namespace arena {

// Builds N objects in raw storage, each from the same argument.
namespace detail {
template <class T, class Arg, std::size_t... I>
T* populate_each(T* slots, [[maybe_unused]] const Arg& arg, std::index_sequence<I...>) {
    ((void)::new (static_cast<void*>(slots + I)) T{arg}, ...);
    return slots;
}
} // namespace detail

template <std::size_t N, class T, class Arg>
T* populate(void* storage, const Arg& arg) {
    return detail::populate_each(static_cast<T*>(storage), arg, std::make_index_sequence<N>{});
}

} // namespace arena
