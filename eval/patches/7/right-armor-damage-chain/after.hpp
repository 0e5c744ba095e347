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

// Layers are listed from the skin outwards, so the last one is struck first.
template <std::uint16_t... Flats, std::uint8_t... Percents>
constexpr Hit strike(Hit hit, Layer<Flats, Percents>...) noexcept {
    constexpr std::uint16_t flats[] = {0, Flats...};
    constexpr std::uint8_t percents[] = {0, Percents...};
    for (auto i = sizeof...(Flats); i > 0; --i) hit = arena::absorb(hit, flats[i], percents[i]);
    return hit;
}

}  // namespace arena
