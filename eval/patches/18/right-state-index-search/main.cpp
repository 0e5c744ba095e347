#include "lib.hpp"
#include <utility>

template <int>
struct state {};

template <int... I>
bool check(std::integer_sequence<int, I...>)
{
    using machine = fsm::states<state<I>...>;
    const int found[] = {fsm::state_index<state<I>, machine>::value...};
    int want = 0;
    for (int f : found)
        if (f != want++) return false;
    return fsm::state_index<int, machine>::value == -1;
}

int main() { return check(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
