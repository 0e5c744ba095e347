#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int K, int... I>
bool batch(std::integer_sequence<int, I...>) {
    return ledger::total(std::conditional_t<((K >> (I % 6)) & 1) != 0, double, int>(I)..., 0.25) == 276.25;
}
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (batch<K>(std::make_integer_sequence<int, 24>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
