#pragma once
#include <cstddef>

namespace gpu {

constexpr std::size_t align_up(std::size_t at, std::size_t to) { return (at + to - 1) / to * to; }

template <int Location>
struct Scalar {
    float value;
};

// Where the members end, when they are laid out in order from byte Base.
namespace detail {
template <class... Members>
constexpr std::size_t block_size() {
    std::size_t at = 0;
    ((at = align_up(at, alignof(Members)) + sizeof(Members)), ...);
    return at;
}
}  // namespace detail

template <std::size_t Base, class... Members>
struct BlockEnd {
    static constexpr std::size_t value = Base;
};

template <std::size_t Base, class M, class... Rest>
struct BlockEnd<Base, M, Rest...> {
    static constexpr std::size_t value =
        align_up(Base, alignof(M)) + detail::block_size<M, Rest...>();
};

template <std::size_t Base, class... Members>
inline constexpr std::size_t block_end_v = BlockEnd<Base, Members...>::value;

}  // namespace gpu
