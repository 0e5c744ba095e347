// pakfile: sizes of cooked asset blobs that are mapped straight into memory.
#pragma once
#include <cstddef>

namespace pakfile {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

// Bytes taken by a header followed by the sections, each at its own alignment.
template <class... Sections>
constexpr std::size_t blob_size(std::size_t header_bytes = 0) noexcept {
    const std::size_t sizes[] = {0, sizeof(Sections)...};
    const std::size_t alignments[] = {1, alignof(Sections)...};
    std::size_t end = header_bytes;
    for (std::size_t i = 1; i <= sizeof...(Sections); ++i)
        end = align_up(end, alignments[i]) + sizes[i];
    return end;
}

}  // namespace pakfile
