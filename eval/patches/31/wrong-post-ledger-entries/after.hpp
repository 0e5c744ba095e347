#pragma once

#include <cstddef>
#include <cstdint>

namespace ledger {

using cents = std::int64_t;

struct Account {
    cents balance = 0;
    std::size_t entries = 0;
};

constexpr void post(Account&) noexcept {}

// Posts the amounts to the account, in order.
template <class T, class... Rest>
constexpr void post(Account& account, const T& amount, const Rest&... rest) noexcept {
    const cents amounts[] = {static_cast<cents>(amount), static_cast<cents>(rest)...};
    for (cents each : amounts) {
        account.balance += each;
        ++account.entries;
    }
}

} // namespace ledger
