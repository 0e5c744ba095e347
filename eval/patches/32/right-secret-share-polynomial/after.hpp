#pragma once
#include <cstddef>
#include <cstdint>

namespace sharing {

inline constexpr std::uint64_t prime = 2147483647;

// C0 + C1 x + C2 x^2 + ... in the prime field.
template <std::uint32_t C0, std::uint32_t... Cs>
constexpr std::uint32_t share_at(std::uint32_t x) noexcept {
    const std::uint32_t coefficients[] = {C0, Cs...};
    std::uint64_t sum = 0;
    for (std::size_t i = sizeof...(Cs) + 1; i-- > 0;) sum = (sum * x + coefficients[i]) % prime;
    return static_cast<std::uint32_t>(sum);
}

}  // namespace sharing
