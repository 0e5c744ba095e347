#pragma once
namespace ledger {

// The balance after the postings.
template <class Amount, class... Amounts>
constexpr double total(Amount first, Amounts... rest) noexcept {
    if constexpr (sizeof...(Amounts) == 0)
        return static_cast<double>(first);
    else
        return static_cast<double>(first) + ledger::total(rest...);
}

}  // namespace ledger
