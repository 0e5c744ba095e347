#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t round_up(std::size_t offset, std::size_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

namespace detail {

template <class... Objects>
constexpr std::size_t place(std::size_t offset)
{
    constexpr std::size_t sizes[] = {sizeof(Objects)...};
    constexpr std::size_t alignments[] = {alignof(Objects)...};
    for (std::size_t i = 0; i != sizeof...(Objects); ++i) {
        offset = arena::round_up(offset, alignments[i]) + sizes[i];
    }
    return offset;
}

} // namespace detail

// Where the last object ends, if the objects are placed in order from Offset, each aligned.
template <std::size_t Offset, class... Objects>
struct end_of {
    static constexpr std::size_t value = Offset;
};

template <std::size_t Offset, class First, class... Rest>
struct end_of<Offset, First, Rest...> {
    static constexpr std::size_t value = detail::place<First, Rest...>(Offset);
};

template <class... Objects>
inline constexpr std::size_t bytes_for = end_of<0, Objects...>::value;

} // namespace arena
