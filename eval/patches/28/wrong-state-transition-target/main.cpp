#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int S, int... I>
int next(std::integer_sequence<int, I...>) { return fsm::next_state<S, 1, fsm::row<I, 1, I + 1>...>::value; }
int main() {
    std::make_integer_sequence<int, 140> s;
    return !(next<0>(s) == 1 && next<50>(s) == 51 && next<99>(s) == 100 && next<139>(s) == 140 &&
             next<500>(s) == fsm::no_state);
}
