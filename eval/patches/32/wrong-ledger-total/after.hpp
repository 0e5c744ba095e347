#pragma once
namespace ledger {

// The balance after the postings.
template <class Amount, class... Amounts>
constexpr double total(Amount first, Amounts... rest) noexcept {
    const double amounts[] = {static_cast<double>(first), static_cast<double>(rest)...};
    double sum = amounts[0];
    for (decltype(sizeof(0)) i = 1; i <= sizeof...(Amounts); ++i) sum += amounts[i];
    return sum;
}

}  // namespace ledger
