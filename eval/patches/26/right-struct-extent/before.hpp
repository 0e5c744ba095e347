#pragma once
#include <cstddef>

namespace layout {

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }
} // namespace detail

namespace detail {
template <std::size_t At, class... Ts>
struct place { static constexpr std::size_t end = At; };

template <std::size_t At, class T, class... Ts>
struct place<At, T, Ts...>
{
    static constexpr std::size_t end = place<round_up(At, alignof(T)) + sizeof(T), Ts...>::end;
};
} // namespace detail

// Where the last member ends, when each is placed at its natural alignment.
template <class... Ts>
struct extent
{
    static constexpr std::size_t value = detail::place<0, Ts...>::end;
};

} // namespace layout
