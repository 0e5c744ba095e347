#pragma once
#include <cstddef>

namespace wire {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

// Where a record ends that starts at offset, each field naturally aligned.
template <class... Fields>
constexpr std::size_t record_end(std::size_t offset) noexcept {
    static_assert(sizeof...(Fields) < 256, "the field count is sent as one byte");
    (static_cast<void>(offset = wire::align_up(offset, alignof(Fields)) + sizeof(Fields)), ...);
    return offset;
}

} // namespace wire
