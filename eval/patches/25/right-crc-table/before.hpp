#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace crc {

using table = std::array<std::uint32_t, 256>;

namespace detail {

template <std::uint32_t Poly, int Bits>
constexpr std::uint32_t shift(std::uint32_t c) noexcept
{
    if constexpr (Bits == 0)
        return c;
    else
        return detail::shift<Poly, Bits - 1>((c & 1u) ? Poly ^ (c >> 1) : c >> 1);
}

template <std::uint32_t Poly, std::uint32_t I>
constexpr void fill(table& t) noexcept
{
    t[I] = detail::shift<Poly, 8>(I);
    if constexpr (I != 255)
        detail::fill<Poly, I + 1>(t);
}

} // namespace detail

template <std::uint32_t Poly>
constexpr table make_table() noexcept
{
    table t{};
    detail::fill<Poly, 0>(t);
    return t;
}

constexpr std::uint32_t checksum(const table& t, const char* p, std::size_t n) noexcept
{
    std::uint32_t c = 0xFFFFFFFFu;
    for (std::size_t i = 0; i != n; ++i)
        c = t[(c ^ static_cast<unsigned char>(p[i])) & 0xFFu] ^ (c >> 8);
    return ~c;
}

} // namespace crc
