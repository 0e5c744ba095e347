#pragma once
#include <cstddef>

namespace bond {

using Cents = long long;

// One period's interest, rounded half away from zero.
constexpr Cents interest(Cents balance, int basis_points) {
    const Cents scaled = balance * basis_points;
    return (scaled + (scaled < 0 ? -5000 : 5000)) / 10000;
}

// The balance after compounding at each period's rate, in basis points.
template <int... Rates>
constexpr Cents compound(Cents balance) {
    const int rates[] = {0, Rates...};
    for (int rate : rates) balance = interest(balance, 10000 + rate);
    return balance;
}

template <Cents Balance, int... Rates>
struct Accrued {
    static constexpr Cents value = compound<Rates...>(Balance);
};

template <Cents Balance, int... Rates>
inline constexpr Cents accrued_v = Accrued<Balance, Rates...>::value;

}  // namespace bond
