#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace layout {

namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }
template <std::size_t At, class... Ts> struct place { static constexpr std::size_t end = At; };
template <std::size_t At, class T, class... Ts>
struct place<At, T, Ts...> {
    static constexpr std::size_t end = place<detail::round_up(At, alignof(T)) + sizeof(T), Ts...>::end;
};
}  // namespace detail

// One past the last byte of the fields, laid out in order with natural alignment.
template <class... Fields>
inline constexpr std::size_t extent = detail::place<0, Fields...>::end;

}  // namespace layout
