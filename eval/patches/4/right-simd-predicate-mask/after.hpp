#pragma once
#include <cstddef>
#include <cstdint>

namespace vecmask {

// A predicate register of N lanes; lane 0 is the lowest bit.
template <std::size_t N>
struct kmask {
    std::uint64_t bits;
    constexpr bool operator[](std::size_t lane) const { return ((bits >> lane) & 1u) != 0; }
    constexpr int count() const { return __builtin_popcountll(bits); }
};

namespace detail {
template <unsigned Bit, class... Lanes>
constexpr std::uint64_t pack_bits(const Lanes&... lanes) {
    std::uint64_t bits = 0;
    [[maybe_unused]] unsigned next = Bit;
    ((bits |= static_cast<std::uint64_t>(static_cast<bool>(lanes)) << next, ++next), ...);
    return bits;
}
}  // namespace detail

// Builds a mask from one truth value for each lane, lowest lane first.
template <class... Lanes>
constexpr kmask<sizeof...(Lanes)> setr_mask(const Lanes&... lanes) {
    static_assert(sizeof...(Lanes) <= 64, "a predicate register holds at most 64 lanes");
    return {detail::pack_bits<0>(lanes...)};
}

}  // namespace vecmask
