#pragma once

#include <cstddef>

namespace launch {

constexpr std::size_t align_up(std::size_t offset, std::size_t alignment) noexcept {
    return (offset + alignment - 1) / alignment * alignment;
}

// Where the arguments end, if each is placed at its alignment from Offset on.
template <std::size_t Offset, class... Args>
struct args_end {
    static constexpr std::size_t value = Offset;
};

template <std::size_t Offset, class Arg, class... Rest>
struct args_end<Offset, Arg, Rest...> {
    static constexpr std::size_t value = args_end<align_up(Offset, alignof(Arg)) + sizeof(Arg), Rest...>::value;
};

template <class... Args>
inline constexpr std::size_t args_bytes = args_end<0, Args...>::value;

} // namespace launch
