#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t round_up(std::size_t n, std::size_t align) { return (n + align - 1) / align * align; }

// Where the last of Ts ends, if they are laid out in order from Start, each aligned.
template <std::size_t Start, class... Ts>
struct layout_end {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class T, class... Ts>
struct layout_end<Start, T, Ts...> {
    static constexpr std::size_t value = layout_end<round_up(Start, alignof(T)) + sizeof(T), Ts...>::value;
};

} // namespace arena
