#include "lib.hpp"
#include <utility>

template <unsigned K, unsigned... I>
constexpr bool schedule(std::integer_sequence<unsigned, I...>) { return rtos::hyperperiod<(K * (I % 4 + 1))...>::value == 12 * K; }
template <unsigned... K>
constexpr bool all(std::integer_sequence<unsigned, K...>) {
    return (schedule<10 * (K + 1)>(std::make_integer_sequence<unsigned, 24>{}) && ...);
}
int main() { return all(std::make_integer_sequence<unsigned, 40>{}) ? 0 : 1; }
