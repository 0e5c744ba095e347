#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace crc {
namespace detail {
constexpr std::uint8_t entry(std::uint8_t poly, std::size_t index) noexcept {
    unsigned r = static_cast<unsigned>(index);
    for (int bit = 0; bit < 8; ++bit) r = ((r & 0x80u) ? (r << 1) ^ poly : r << 1) & 0xffu;
    return static_cast<std::uint8_t>(r);
}

template <std::uint8_t Poly, std::size_t Left, std::uint8_t... Done>
constexpr std::array<std::uint8_t, Left + sizeof...(Done)> build() noexcept {
    if constexpr (Left == 0)
        return {{Done...}};
    else
        return build<Poly, Left - 1, Done..., entry(Poly, sizeof...(Done))>();
}

}  // namespace detail

// The first N entries of the CRC-8 table for a polynomial.
template <std::uint8_t Poly, std::size_t N>
constexpr std::array<std::uint8_t, N> table() noexcept {
    static_assert(N >= 1 && N <= 256, "the table is indexed by a byte");
    return detail::build<Poly, N>();
}
}  // namespace crc
