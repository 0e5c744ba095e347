#pragma once
#include <cstddef>

namespace tensor {
namespace detail {
template <std::size_t N>
constexpr std::size_t widest(const std::size_t (&extents)[N]) {
    std::size_t best = extents[0];
    for (std::size_t e : extents)
        if (e > best) best = e;
    return best;
}
}  // namespace detail

// The extent that operands broadcast to along one axis. An extent of 1 stretches.
template <std::size_t... Extents>
struct broadcast {
    static constexpr std::size_t value = 1;
};

template <std::size_t Head, std::size_t... Tail>
struct broadcast<Head, Tail...> {
    static constexpr std::size_t value = detail::widest({Head, Tail...});
    static_assert(((Head == 1 || Head == value) && ... && (Tail == 1 || Tail == value)), "extents differ");
};
}  // namespace tensor
