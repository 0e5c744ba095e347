#pragma once
#include <cstddef>

namespace ffi {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

namespace detail {
struct member {
    std::size_t size, alignment;
};

template <std::size_t N>
constexpr std::size_t place(std::size_t offset, const member (&members)[N]) {
    for (const member& m : members) offset = align_up(offset, m.alignment) + m.size;
    return offset;
}
} // namespace detail

// The offset just past the last member, when the first is placed at or after Start.
template <std::size_t Start, class... Members>
struct layout_end {
    static constexpr std::size_t value = detail::place<sizeof...(Members) + 1>(
        Start, {detail::member{0, 1}, detail::member{sizeof(Members), alignof(Members)}...});
};

} // namespace ffi
