#pragma once

#include <cstddef>

namespace abi_layout {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

// The offset just past the last member, when the members are placed from `offset` on.
template <class Member, class... Members>
constexpr std::size_t layout_end(std::size_t offset) noexcept {
    const std::size_t sizes[] = {sizeof(Member), sizeof(Members)...};
    const std::size_t alignments[] = {alignof(Member), alignof(Members)...};
    for (std::size_t i = 0; i <= sizeof...(Members); ++i)
        offset = align_up(offset, alignments[i]) + sizes[i];
    return offset;
}

// The size of a block of kernel arguments, which is padded to 16 bytes.
template <class... Args>
constexpr std::size_t argument_block_size() noexcept {
    return align_up(layout_end<Args...>(0), 16);
}

} // namespace abi_layout
