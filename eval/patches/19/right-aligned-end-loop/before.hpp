#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t round_up(std::size_t offset, std::size_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

// Where the last object ends, if the objects are placed in order from Offset, each aligned.
template <std::size_t Offset, class... Objects>
struct end_of {
    static constexpr std::size_t value = Offset;
};

template <std::size_t Offset, class First, class... Rest>
struct end_of<Offset, First, Rest...> {
    static constexpr std::size_t value =
        end_of<arena::round_up(Offset, alignof(First)) + sizeof(First), Rest...>::value;
};

template <class... Objects>
inline constexpr std::size_t bytes_for = end_of<0, Objects...>::value;

} // namespace arena
