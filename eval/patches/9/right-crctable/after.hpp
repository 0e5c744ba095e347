#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace crc {

constexpr std::uint32_t entry(std::uint32_t poly, std::size_t index) noexcept {
    std::uint32_t r = static_cast<std::uint32_t>(index);
    for (int bit = 0; bit < 8; ++bit) r = (r & 1u) ? (r >> 1) ^ poly : r >> 1;
    return r;
}

template <std::uint32_t... Entries>
struct Table {};

namespace detail {
template <std::uint32_t Poly, class Indices>
struct expand;

template <std::uint32_t Poly, std::size_t... I>
struct expand<Poly, std::index_sequence<I...>> {
    using type = Table<crc::entry(Poly, I)...>;
};
} // namespace detail

// The first N entries of the lookup table of a reflected polynomial.
template <std::uint32_t Poly, std::size_t N>
struct make_table {
    static_assert(N <= 256, "the table is indexed by a byte");
    using type = typename detail::expand<Poly, std::make_index_sequence<N>>::type;
};

} // namespace crc
