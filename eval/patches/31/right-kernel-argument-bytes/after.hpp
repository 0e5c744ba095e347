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
    static constexpr std::size_t value = [] {
        const std::size_t sizes[] = {sizeof(Arg), sizeof(Rest)...};
        const std::size_t alignments[] = {alignof(Arg), alignof(Rest)...};
        std::size_t end = Offset;
        for (std::size_t i = 0; i <= sizeof...(Rest); ++i) end = align_up(end, alignments[i]) + sizes[i];
        return end;
    }();
};

template <class... Args>
inline constexpr std::size_t args_bytes = args_end<0, Args...>::value;

} // namespace launch
