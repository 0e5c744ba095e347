#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

namespace detail {
struct slot {
    std::size_t size, alignment;
};

template <class... Objects>
constexpr std::size_t place(std::size_t offset) noexcept {
    // The last slot changes nothing; it keeps the array from being empty.
    const slot slots[] = {slot{sizeof(Objects), alignof(Objects)}..., slot{0, 1}};
    for (const slot& s : slots) offset = align_up(offset, s.alignment) + s.size;
    return offset;
}
}  // namespace detail

// The first free offset after the objects are placed in order, from Start.
template <std::size_t Start, class... Objects>
struct end_offset {
    static constexpr std::size_t value = detail::place<Objects...>(Start);
};

template <class... Objects>
inline constexpr std::size_t bytes_for = end_offset<0, Objects...>::value;

}  // namespace arena
