#pragma once
#include <cstddef>

namespace ffi {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

// The offset just past the last member, when the first is placed at or after Start.
template <std::size_t Start, class... Members>
struct layout_end {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class First, class... Rest>
struct layout_end<Start, First, Rest...> {
    static constexpr std::size_t value =
        layout_end<align_up(Start, alignof(First)) + sizeof(First), Rest...>::value;
};

} // namespace ffi
