#pragma once
#include <cstddef>

namespace ledger {
namespace detail {

template <class Acc, class... Ts>
constexpr Acc post(Acc balance, Ts... entries)
{
    const Acc amounts[] = {balance, static_cast<Acc>(entries)...};
    for (std::size_t i = 1; i <= sizeof...(Ts); ++i)
        balance = static_cast<Acc>(balance + amounts[i]);
    return balance;
}

} // namespace detail

// Adds the entries in order. The balance keeps the type of the opening balance.
template <class Acc, class... Ts>
constexpr Acc balance_after(Acc opening, Ts... entries)
{
    return detail::post<Acc>(opening, entries...);
}

} // namespace ledger
