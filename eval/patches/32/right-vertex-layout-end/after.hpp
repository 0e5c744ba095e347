#pragma once
#include <cstddef>

namespace gfx {

constexpr std::size_t align_up(std::size_t at, std::size_t alignment) noexcept {
    return (at + alignment - 1) / alignment * alignment;
}

// Where the last attribute ends, when they are laid out in order from `at`.
template <class Attribute, class... More>
constexpr std::size_t layout_end(std::size_t at = 0) noexcept {
    const std::size_t sizes[] = {sizeof(Attribute), sizeof(More)...};
    const std::size_t alignments[] = {alignof(Attribute), alignof(More)...};
    for (std::size_t i = 0; i <= sizeof...(More); ++i) at = align_up(at, alignments[i]) + sizes[i];
    return at;
}

}  // namespace gfx
