#pragma once
#include <initializer_list>

namespace billing {

// The price in cents after each discount, in percent, has been taken off.
template <long Cents, int... Percents>
inline constexpr long discounted = Cents;

template <long Cents, int First, int... Rest>
inline constexpr long discounted<Cents, First, Rest...> = discounted<Cents - Cents * First / 100, Rest...>;

} // namespace billing
