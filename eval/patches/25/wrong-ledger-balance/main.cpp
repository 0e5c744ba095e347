#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
struct account
{
    enum cents : int {};
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr long n = static_cast<long>(sizeof...(I));
    return ledger::balance_after(100L, static_cast<typename account<K>::cents>(I)...) == 100 + n * (n - 1) / 2;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<20>{}) ? 0 : 1;
}
