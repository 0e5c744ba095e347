#pragma once
#include <cstddef>

namespace vm {

// The first slot of the dispatch table that holds op, or -1.
template <unsigned... Codes>
constexpr int slot_of(unsigned op) noexcept {
    const unsigned codes[] = {Codes..., 0u}; // padded, for the empty table
    for (std::size_t i = 0; i != sizeof...(Codes); ++i)
        if (codes[i] == op) return static_cast<int>(i);
    return -1;
}

} // namespace vm
