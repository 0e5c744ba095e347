#pragma once

#include <algorithm>
#include <cstddef>

namespace mailbox {

// Size and alignment of a slot that can hold any one of the messages.
template <class... Messages>
struct slot_layout {
    static constexpr std::size_t size = 1;
    static constexpr std::size_t align = alignof(std::max_align_t);
};

template <class Message, class... Rest>
struct slot_layout<Message, Rest...> {
    static constexpr std::size_t size = std::max(sizeof(Message), slot_layout<Rest...>::size);
    static constexpr std::size_t align = std::max(alignof(Message), slot_layout<Rest...>::align);
};

} // namespace mailbox
