#pragma once
#include <algorithm>
#include <cstddef>

namespace mailbox {

namespace detail {
template <std::size_t Best>
constexpr std::size_t largest() noexcept { return Best; }

template <std::size_t Best, std::size_t Next, std::size_t... Rest>
constexpr std::size_t largest() noexcept {
    return detail::largest<(Best < Next ? Next : Best), Rest...>();
}
}  // namespace detail

// The bytes of a slot that can hold any one of the messages; at least 1.
template <class... Messages>
constexpr std::size_t slot_bytes() noexcept {
    return detail::largest<1, sizeof(Messages)...>();
}

}  // namespace mailbox
