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
template <Cents Balance, int... Rates>
struct Accrued {
    static constexpr Cents value = Balance;
};

template <Cents Balance, int Rate, int... Later>
struct Accrued<Balance, Rate, Later...> {
    static constexpr Cents value = Accrued<Balance + interest(Balance, Rate), Later...>::value;
};

template <Cents Balance, int... Rates>
inline constexpr Cents accrued_v = Accrued<Balance, Rates...>::value;

}  // namespace bond
