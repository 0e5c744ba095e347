#pragma once

#include <algorithm>
#include <cstddef>

namespace mailbox {

// Size and alignment of a slot that can hold any one of the messages.
template <class... Messages>
struct slot_layout {
    static constexpr std::size_t size = std::max({std::size_t{1}, sizeof(Messages)...});
    // The maximum always started from max_align_t, which is the strictest alignment.
    static constexpr std::size_t align = alignof(std::max_align_t);
};

} // namespace mailbox
