#pragma once
#include <type_traits>

namespace shmq {
namespace detail {
template <class T>
struct flat {
    static constexpr bool value = std::is_trivially_copyable<T>::value && !std::is_pointer<T>::value;
};

template <class... Ts>
struct all_flat { static constexpr bool value = true; };
template <class T, class... Ts>
struct all_flat<T, Ts...> { static constexpr bool value = flat<T>::value && all_flat<Ts...>::value; };
} // namespace detail

// Whether a message with these fields can be copied into shared memory.
template <class... Fields>
struct is_sendable : std::integral_constant<bool, detail::all_flat<Fields...>::value> {};
} // namespace shmq
