#pragma once
#include <cstddef>

namespace arena {
namespace detail {
constexpr std::size_t round_up(std::size_t n, std::size_t alignment)
{
    return (n + alignment - 1) / alignment * alignment;
}

template <class... Ts>
constexpr std::size_t lay_out(std::size_t offset)
{
    // The last entries only keep the arrays from being empty.
    const std::size_t sizes[] = {sizeof(Ts)..., 0};
    const std::size_t alignments[] = {alignof(Ts)..., 1};
    for (std::size_t i = 0; i != sizeof...(Ts); ++i)
        offset = detail::round_up(offset, alignments[i]) + sizes[i];
    return offset;
}

template <std::size_t Offset, class... Ts>
struct end_of {
    static constexpr std::size_t value = detail::lay_out<Ts...>(Offset);
};
} // namespace detail

// The bytes that the fields take, each aligned in turn, with no tail padding.
template <class... Fields>
struct footprint {
    static constexpr std::size_t bytes = detail::end_of<0, Fields...>::value;
};
} // namespace arena
