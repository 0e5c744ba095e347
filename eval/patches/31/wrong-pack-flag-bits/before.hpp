#pragma once

#include <cstddef>
#include <cstdint>

namespace status {

using word = std::uint32_t;

constexpr bool test(word bits, unsigned position) noexcept {
    return position < 32 && ((bits >> position) & 1u) != 0;
}

constexpr word pack_flags() noexcept { return 0; }

// The first flag is bit 0. Flags that do not fit are dropped.
template <class T, class... Rest>
constexpr word pack_flags(const T& first, const Rest&... rest) noexcept {
    const word low = first ? 1u : 0u;
    return low | (status::pack_flags(rest...) << 1);
}

} // namespace status
