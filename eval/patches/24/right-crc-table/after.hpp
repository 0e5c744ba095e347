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
constexpr void fill(std::uint32_t* out) noexcept {
    for (std::size_t i = 0; i != Count; ++i) out[i] = detail::entry(Poly, i);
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
