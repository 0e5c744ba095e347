#pragma once
#include <algorithm>
#include <cstddef>

namespace mailbox {

// Bytes that a slot needs to hold any one of the messages.
template <class Message, class... Others>
constexpr std::size_t slot_size() noexcept {
    if constexpr (sizeof...(Others) == 0) {
        return sizeof(Message);
    } else {
        constexpr std::size_t others = slot_size<Others...>();
        return std::max(sizeof(Message), others);
    }
}

template <class... Messages>
struct slot {
    unsigned char bytes[slot_size<Messages...>()];
};

} // namespace mailbox
