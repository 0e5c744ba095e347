#pragma once

namespace ledger {

// Adds each item to a running balance of type Acc.
template <class Acc>
constexpr Acc post(Acc balance) {
    return balance;
}

template <class Acc, class T, class... Ts>
constexpr Acc post(Acc balance, T item, Ts... items) {
    return static_cast<Acc>((static_cast<Acc>(balance + item) + ... + items));
}

} // namespace ledger
