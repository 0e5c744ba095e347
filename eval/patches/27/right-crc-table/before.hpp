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

template <std::size_t N, class... Done>
constexpr table<N> fill(std::uint32_t poly, Done... done) noexcept {
    if constexpr (sizeof...(Done) == N) {
        return table<N>{{done...}};
    } else {
        return detail::fill<N>(poly, done..., detail::remainder(poly, sizeof...(Done)));
    }
}

} // namespace detail

template <std::size_t N>
constexpr table<N> make_table(std::uint32_t poly) noexcept {
    return detail::fill<N>(poly);
}

} // namespace crc
