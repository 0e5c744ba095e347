#pragma once
#include <cstdint>

namespace fixed {
namespace detail {

constexpr std::int64_t power(std::int64_t base, unsigned exp) noexcept
{
    std::int64_t result = 1;
    for (; exp != 0; exp >>= 1) {
        if (exp & 1u)
            result *= base;
        base *= base;
    }
    return result;
}

} // namespace detail

template <std::int64_t Base, unsigned Exp>
inline constexpr std::int64_t scale_v = detail::power(Base, Exp);

// A number with Digits places after the point, in the given radix.
template <std::int64_t Radix, unsigned Digits>
struct number
{
    std::int64_t raw;
    constexpr std::int64_t whole() const { return raw / scale_v<Radix, Digits>; }
};

} // namespace fixed
