#pragma once
#include <cstdint>

namespace arena {

// Damage in hundredths of a hit point.
struct Hit {
    std::uint32_t damage;
};

template <std::uint16_t Flat, std::uint8_t Percent>
struct Layer {
    static_assert(Percent <= 100, "a layer cannot heal");
};

// A layer takes off its flat amount, then its percentage, rounding down.
constexpr Hit absorb(Hit hit, std::uint32_t flat, std::uint32_t percent) noexcept {
    const std::uint64_t left = hit.damage > flat ? hit.damage - flat : 0;
    return Hit{static_cast<std::uint32_t>(left * (100 - percent) / 100)};
}

namespace detail {
constexpr Hit pierce(Hit hit) noexcept { return hit; }

template <std::uint16_t Flat, std::uint8_t Percent, class... Outer>
constexpr Hit pierce(Hit hit, Layer<Flat, Percent>, Outer... outer) noexcept {
    return arena::absorb(detail::pierce(hit, outer...), Flat, Percent);
}
}  // namespace detail

// Layers are listed from the skin outwards, so the last one is struck first.
template <std::uint16_t... Flats, std::uint8_t... Percents>
constexpr Hit strike(Hit hit, Layer<Flats, Percents>... layers) noexcept {
    return detail::pierce(hit, layers...);
}

}  // namespace arena
