#pragma once
#include <initializer_list>

namespace billing {

namespace detail {
constexpr long take_off(long cents, std::initializer_list<int> percents) {
    for (int percent : percents) cents = cents * (100 - percent) / 100;
    return cents;
}
} // namespace detail

// The price in cents after each discount, in percent, has been taken off.
template <long Cents, int... Percents>
inline constexpr long discounted = detail::take_off(Cents, {Percents...});

} // namespace billing
