#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    ledger::Account a;
    ledger::post(a, T(I)...);
    return a.entries == sizeof...(I) && a.balance == ledger::cents(sizeof...(I) * (sizeof...(I) - 1) / 2);
}
int main() { return !(run<int>(std::make_index_sequence<180>{}) && run<long>(std::make_index_sequence<150>{}) && run<short>(std::make_index_sequence<120>{})); }
