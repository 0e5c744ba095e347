#pragma once
#include <cstddef>

namespace arena {
namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t alignment)
{
    return (n + alignment - 1) / alignment * alignment;
}

template <std::size_t Offset, class... Ts>
struct end_of {
    static constexpr std::size_t value = Offset;
};

template <std::size_t Offset, class T, class... Ts>
struct end_of<Offset, T, Ts...> {
    static constexpr std::size_t value = end_of<round_up(Offset, alignof(T)) + sizeof(T), Ts...>::value;
};
} // namespace detail

// The bytes that the fields take, each aligned in turn, with no tail padding.
template <class... Fields>
struct footprint {
    static constexpr std::size_t bytes = detail::end_of<0, Fields...>::value;
};
} // namespace arena
