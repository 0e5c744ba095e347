#pragma once
#include <cstddef>
#include <initializer_list>

namespace actor {

namespace detail {
constexpr std::size_t largest(std::initializer_list<std::size_t> sizes) noexcept {
    std::size_t best = 1;
    for (std::size_t size : sizes)
        if (size > best) best = size;
    return best;
}
} // namespace detail

// The bytes that one mailbox slot needs for any of the messages; at least 1.
template <class... Messages>
inline constexpr std::size_t slot_size = detail::largest({sizeof(Messages)...});

} // namespace actor
