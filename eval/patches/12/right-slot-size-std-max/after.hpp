#pragma once
#include <algorithm>
#include <cstddef>

namespace mailbox {

// Bytes that a slot needs to hold any one of the messages.
template <class Message, class... Others>
constexpr std::size_t slot_size() noexcept {
    return std::max<std::size_t>({sizeof(Message), sizeof(Others)...});
}

template <class... Messages>
struct slot {
    unsigned char bytes[slot_size<Messages...>()];
};

} // namespace mailbox
