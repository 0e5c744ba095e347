#pragma once

namespace billing {

// Posts each charge to the balance, which is kept in the type Money.
template <class Money>
constexpr Money post(Money balance) { return balance; }

template <class Money, class Charge, class... Rest>
constexpr Money post(Money balance, Charge charge, Rest... rest) {
    return billing::post(static_cast<Money>(balance + charge), rest...);
}

}  // namespace billing
