#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace crc {

namespace detail {
constexpr std::uint32_t entry(std::uint32_t poly, std::size_t index) noexcept {
    auto r = static_cast<std::uint32_t>(index);
    for (int bit = 0; bit < 8; ++bit) r = (r & 1u) ? (r >> 1) ^ poly : r >> 1;
    return r;
}
template <std::uint32_t Poly, std::size_t Count>
constexpr void fill([[maybe_unused]] std::uint32_t* out) noexcept {
    if constexpr (Count > 0) {
        detail::fill<Poly, Count - 1>(out);
        out[Count - 1] = detail::entry(Poly, Count - 1);
    }
}
}  // namespace detail

// The first N entries of the reflected CRC table for Poly.
template <std::uint32_t Poly, std::size_t N = 256>
constexpr std::array<std::uint32_t, N> make_table() noexcept {
    std::array<std::uint32_t, N> table{};
    detail::fill<Poly, N>(table.data());
    return table;
}

}  // namespace crc
