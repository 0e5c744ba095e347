#pragma once
#include <cstddef>

namespace gfx {

constexpr std::size_t align_up(std::size_t at, std::size_t alignment) noexcept {
    return (at + alignment - 1) / alignment * alignment;
}

// Where the last attribute ends, when they are laid out in order from `at`.
template <class Attribute, class... More>
constexpr std::size_t layout_end(std::size_t at = 0) noexcept {
    const std::size_t end = align_up(at, alignof(Attribute)) + sizeof(Attribute);
    if constexpr (sizeof...(More) == 0)
        return end;
    else
        return layout_end<More...>(end);
}

}  // namespace gfx
