#pragma once
#include <array>
#include <cstddef>
#include <type_traits>

namespace nd {

template <std::size_t Rank>
struct layout {
    std::ptrdiff_t base;
    std::array<std::ptrdiff_t, Rank> strides;
};

// Offset of an element. Trailing indices that are left out count as zero.
template <std::size_t Rank, class... Idx, std::enable_if_t<(sizeof...(Idx) <= Rank), int> = 0>
constexpr std::ptrdiff_t offset_of(const layout<Rank>& l, Idx... idx) noexcept {
    const std::ptrdiff_t at[] = {static_cast<std::ptrdiff_t>(idx)..., 0};
    std::ptrdiff_t acc = l.base;
    for (std::size_t axis = 0; axis != sizeof...(Idx); ++axis) acc += l.strides[axis] * at[axis];
    return acc;
}

}  // namespace nd
