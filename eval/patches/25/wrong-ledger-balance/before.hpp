#pragma once
#include <cstddef>

namespace ledger {
namespace detail {

template <class Acc>
constexpr Acc post(Acc balance) { return balance; }

template <class Acc, class T, class... Ts>
constexpr Acc post(Acc balance, T entry, Ts... entries)
{
    return detail::post<Acc>(static_cast<Acc>(balance + entry), entries...);
}

} // namespace detail

// Adds the entries in order. The balance keeps the type of the opening balance.
template <class Acc, class... Ts>
constexpr Acc balance_after(Acc opening, Ts... entries)
{
    return detail::post<Acc>(opening, entries...);
}

} // namespace ledger
