#pragma once

#include <cstddef>
#include <cstdint>

namespace crc {

template <std::size_t N>
struct table {
    static_assert(N > 0, "a table needs entries");
    std::uint32_t entry[N];
};

namespace detail {

constexpr std::uint32_t remainder(std::uint32_t poly, std::uint32_t v) noexcept {
    for (int bit = 0; bit < 8; ++bit) v = (v & 1u) ? (v >> 1) ^ poly : v >> 1;
    return v;
}

} // namespace detail

template <std::size_t N>
constexpr table<N> make_table(std::uint32_t poly) noexcept {
    table<N> result{};
    for (std::size_t i = 0; i < N; ++i)
        result.entry[i] = detail::remainder(poly, static_cast<std::uint32_t>(i));
    return result;
}

} // namespace crc
