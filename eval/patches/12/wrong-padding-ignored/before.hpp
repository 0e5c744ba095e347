#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t align_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }

// Where the arena's cursor stands after the objects are placed, starting at Offset.
template <std::size_t Offset, class... Objects>
struct cursor_after {
    static constexpr std::size_t value = Offset;
};

template <std::size_t Offset, class T, class... Rest>
struct cursor_after<Offset, T, Rest...> {
    static constexpr std::size_t value =
        cursor_after<align_up(Offset, alignof(T)) + sizeof(T), Rest...>::value;
};

} // namespace arena
