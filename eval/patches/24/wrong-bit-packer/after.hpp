#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace bits {

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::uint64_t pack_from(const bool (&flags)[N]) {
    std::uint64_t word = 0;
    for (std::size_t i = I; i != N; ++i) word |= (flags[i] ? 1 : 0) << (i - I);
    return word;
}
}  // namespace detail

// flags[0] becomes the lowest bit.
template <std::size_t N>
constexpr std::uint64_t pack(const bool (&flags)[N]) {
    static_assert(N <= 64, "too many flags for one word");
    return detail::pack_from<0>(flags);
}

}  // namespace bits
