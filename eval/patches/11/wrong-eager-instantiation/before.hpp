#pragma once
#include <type_traits>

namespace mailbox {

template <class T>
struct fits_inline : std::bool_constant<(sizeof(T) <= 64)> {};

// Whether every message type can be stored in the queue's own slots.
template <class... Ts>
struct all_inline : std::true_type {};

template <class T, class... Ts>
struct all_inline<T, Ts...>
    : std::conditional_t<fits_inline<T>::value, all_inline<Ts...>, std::false_type> {};

template <class... Ts>
constexpr int slot_bytes() { return all_inline<Ts...>::value ? 64 : 8; }

} // namespace mailbox
