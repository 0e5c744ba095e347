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
template <std::uint32_t P, std::size_t N, std::uint32_t... Es>
struct rows : rows<P, N - 1, entry(P, N - 1), Es...> {};

template <std::uint32_t P, std::uint32_t... Es>
struct rows<P, 0, Es...>
{
    static constexpr std::array<std::uint32_t, sizeof...(Es)> get() { return {Es...}; }
};
} // namespace detail

template <std::uint32_t Polynomial, std::size_t N = 256>
inline constexpr std::array<std::uint32_t, N> table = detail::rows<Polynomial, N>::get();

} // namespace crc
