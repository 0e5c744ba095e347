#pragma once
#include <cstddef>

namespace tensor {
// The extent that operands broadcast to along one axis. An extent of 1 stretches.
template <std::size_t... Extents>
struct broadcast {
    static constexpr std::size_t value = 1;
};

template <std::size_t Head, std::size_t... Tail>
struct broadcast<Head, Tail...> {
    static constexpr std::size_t value = Head == 1 ? broadcast<Tail...>::value : Head;
    static_assert(broadcast<Tail...>::value == 1 || broadcast<Tail...>::value == value, "extents differ");
};
}  // namespace tensor
