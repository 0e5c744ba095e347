#pragma once
#include <algorithm>
#include <cstddef>

namespace mailbox {

/** Bytes that one slot needs in order to hold any of the messages. */
template <class Message, class... Others>
constexpr std::size_t slot_size() noexcept
{
    return std::max({sizeof(Message), sizeof(Others)...});
}

constexpr std::size_t slots_in(std::size_t bytes, std::size_t slot) noexcept
{
    return bytes / slot;
}

} // namespace mailbox
