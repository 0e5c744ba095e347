#include "lib.hpp"
#include <utility>

template <int>
struct cell {};

template <int... I>
constexpr bool check(std::integer_sequence<int, I...>)
{
    return std::is_same_v<soa::const_view<soa::row<cell<I>...>>, soa::row<const cell<I>*...>>;
}

template <int... N>
constexpr bool tables() { return (check(std::make_integer_sequence<int, N>{}) && ...); }

int main() { return tables<10, 20, 30, 40, 50, 60, 70, 80>() ? 0 : 1; }
