#pragma once
#include <type_traits>

namespace shmq {
namespace detail {
template <class T>
struct flat {
    static constexpr bool value = std::is_trivially_copyable<T>::value && !std::is_pointer<T>::value;
};

template <bool...>
struct bools;

// A pack equals its own rotation through `true` only if all of it is true.
template <class... Ts>
struct all_flat {
    static constexpr bool value = __is_same(bools<true, flat<Ts>::value...>, bools<flat<Ts>::value..., true>);
};
} // namespace detail

// Whether a message with these fields can be copied into shared memory.
template <class... Fields>
struct is_sendable : std::integral_constant<bool, detail::all_flat<Fields...>::value> {};
} // namespace shmq
