#pragma once

namespace billing {

// Posts each charge to the balance, which is kept in the type Money.
template <class Money, class... Charges>
constexpr Money post(Money balance, Charges... charges) {
    return static_cast<Money>((balance + ... + charges));
}

}  // namespace billing
