#pragma once
#include <cstdint>
#include <type_traits>

namespace lehmer {
constexpr std::uint64_t modulus = 2147483647u;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b % modulus);
}

namespace detail {
constexpr std::uint32_t raise(std::uint32_t, std::integral_constant<unsigned, 0>) noexcept { return 1; }

template <unsigned E>
constexpr std::uint32_t raise(std::uint32_t a, std::integral_constant<unsigned, E>) noexcept {
    return mul(a, detail::raise(a, std::integral_constant<unsigned, E - 1>{}));
}
} // namespace detail

// The multiplier that advances a generator by Steps draws at once.
template <unsigned Steps>
constexpr std::uint32_t leap(std::uint32_t multiplier) noexcept {
    return detail::raise(multiplier, std::integral_constant<unsigned, Steps>{});
}
} // namespace lehmer
