#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

// The first free offset after the objects are placed in order, from Start.
template <std::size_t Start, class... Objects>
struct end_offset {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class Head, class... Tail>
struct end_offset<Start, Head, Tail...> {
    static constexpr std::size_t value =
        end_offset<align_up(Start, alignof(Head)) + sizeof(Head), Tail...>::value;
};

template <class... Objects>
inline constexpr std::size_t bytes_for = end_offset<0, Objects...>::value;

}  // namespace arena
