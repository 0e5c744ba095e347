#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace bits {

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::uint64_t pack_from([[maybe_unused]] const bool (&flags)[N]) {
    if constexpr (I == N) {
        return 0;
    } else {
        return (detail::pack_from<I + 1>(flags) << 1) | (flags[I] ? 1u : 0u);
    }
}
}  // namespace detail

// flags[0] becomes the lowest bit.
template <std::size_t N>
constexpr std::uint64_t pack(const bool (&flags)[N]) {
    static_assert(N <= 64, "too many flags for one word");
    return detail::pack_from<0>(flags);
}

}  // namespace bits
