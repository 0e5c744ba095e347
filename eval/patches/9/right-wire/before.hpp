#pragma once
#include <cstddef>

namespace wire {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

namespace detail {
template <class Field, class... Rest>
constexpr std::size_t place(std::size_t offset) noexcept {
    offset = wire::align_up(offset, alignof(Field)) + sizeof(Field);
    if constexpr (sizeof...(Rest) == 0)
        return offset;
    else
        return detail::place<Rest...>(offset);
}
} // namespace detail

// Where a record ends that starts at offset, each field naturally aligned.
template <class... Fields>
constexpr std::size_t record_end(std::size_t offset) noexcept {
    static_assert(sizeof...(Fields) < 256, "the field count is sent as one byte");
    if constexpr (sizeof...(Fields) == 0)
        return offset;
    else
        return detail::place<Fields...>(offset);
}

} // namespace wire
