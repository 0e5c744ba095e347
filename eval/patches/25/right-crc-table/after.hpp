#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace crc {

using table = std::array<std::uint32_t, 256>;

template <std::uint32_t Poly>
constexpr table make_table() noexcept
{
    table t{};
    for (std::uint32_t i = 0; i != 256; ++i) {
        std::uint32_t c = i;
        for (int bit = 0; bit != 8; ++bit)
            c = (c & 1u) ? Poly ^ (c >> 1) : c >> 1;
        t[i] = c;
    }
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
