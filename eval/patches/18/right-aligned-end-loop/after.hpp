#pragma once
#include <cstddef>

namespace arena {

constexpr std::size_t round_up(std::size_t n, std::size_t align) { return (n + align - 1) / align * align; }

namespace detail {
struct slot {
    std::size_t align, size;
};

template <std::size_t N>
constexpr std::size_t place(std::size_t at, const slot (&slots)[N])
{
    for (const slot& s : slots) at = round_up(at, s.align) + s.size;
    return at;
}
} // namespace detail

// Where the last of Ts ends, if they are laid out in order from Start, each aligned.
template <std::size_t Start, class... Ts>
struct layout_end {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class T, class... Ts>
struct layout_end<Start, T, Ts...> {
    static constexpr std::size_t value = detail::place<1 + sizeof...(Ts)>(
        Start, {detail::slot{alignof(T), sizeof(T)}, detail::slot{alignof(Ts), sizeof(Ts)}...});
};

} // namespace arena
