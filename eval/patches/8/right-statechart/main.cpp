#include "lib.hpp"
#include <utility>

template <int Machine, int I> struct State;

template <int Machine, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    return fsm::chart<State<Machine, I>...>::well_formed;
}
template <int... M>
constexpr bool machines() { return (check<M>(std::make_integer_sequence<int, 20 + M>{}) && ...); }

int main() { return machines<0, 1, 2, 3, 4, 5, 6, 7, 8, 9>() ? 0 : 1; }
