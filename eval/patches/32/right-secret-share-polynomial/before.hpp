#pragma once
#include <cstddef>
#include <cstdint>

namespace sharing {

inline constexpr std::uint64_t prime = 2147483647;

// C0 + C1 x + C2 x^2 + ... in the prime field.
template <std::uint32_t C0, std::uint32_t... Cs>
constexpr std::uint32_t share_at(std::uint32_t x) noexcept {
    if constexpr (sizeof...(Cs) == 0) {
        return static_cast<std::uint32_t>(C0 % prime);
    } else {
        const std::uint64_t higher = share_at<Cs...>(x);
        return static_cast<std::uint32_t>((higher * x + C0) % prime);
    }
}

}  // namespace sharing
