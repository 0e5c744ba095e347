#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace crc {

constexpr std::uint32_t entry(std::uint32_t polynomial, std::size_t byte)
{
    auto r = static_cast<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit)
        r = (r >> 1) ^ ((r & 1) ? polynomial : 0);
    return r;
}

namespace detail {
template <std::size_t... I>
constexpr std::array<std::uint32_t, sizeof...(I)> rows([[maybe_unused]] std::uint32_t p, std::index_sequence<I...>)
{
    return {entry(p, I)...};
}
} // namespace detail

template <std::uint32_t Polynomial, std::size_t N = 256>
inline constexpr std::array<std::uint32_t, N> table = detail::rows(Polynomial, std::make_index_sequence<N>{});

} // namespace crc
