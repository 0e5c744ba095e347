#pragma once
#include <cstddef>

namespace gpu {

constexpr std::size_t align_up(std::size_t at, std::size_t to) { return (at + to - 1) / to * to; }

template <int Location>
struct Scalar {
    float value;
};

// Where the members end, when they are laid out in order from byte Base.
template <std::size_t Base, class... Members>
struct BlockEnd {
    static constexpr std::size_t value = Base;
};

template <std::size_t Base, class M, class... Rest>
struct BlockEnd<Base, M, Rest...> {
    static constexpr std::size_t value =
        BlockEnd<align_up(Base, alignof(M)) + sizeof(M), Rest...>::value;
};

template <std::size_t Base, class... Members>
inline constexpr std::size_t block_end_v = BlockEnd<Base, Members...>::value;

}  // namespace gpu
