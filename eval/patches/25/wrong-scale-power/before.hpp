#pragma once
#include <cstdint>

namespace fixed {
namespace detail {

template <std::int64_t Base, unsigned Exp>
struct power
{
    static constexpr std::int64_t value = Base * power<Base, Exp - 1>::value;
};

template <std::int64_t Base>
struct power<Base, 0>
{
    static constexpr std::int64_t value = 1;
};

template <std::int64_t Base, unsigned Exp>
using power_of = power<Base, Exp>;

} // namespace detail

template <std::int64_t Base, unsigned Exp>
inline constexpr std::int64_t scale_v = detail::power_of<Base, Exp>::value;

// A number with Digits places after the point, in the given radix.
template <std::int64_t Radix, unsigned Digits>
struct number
{
    std::int64_t raw;
    constexpr std::int64_t whole() const { return raw / scale_v<Radix, Digits>; }
};

} // namespace fixed
