#pragma once
#include <cstddef>
#include <initializer_list>

namespace actor {

// The bytes that one mailbox slot needs for any of the messages; at least 1.
template <class... Messages>
inline constexpr std::size_t slot_size = 1;

template <class First, class... Rest>
inline constexpr std::size_t slot_size<First, Rest...> =
    (sizeof(First) > slot_size<Rest...>) ? sizeof(First) : slot_size<Rest...>;

} // namespace actor
