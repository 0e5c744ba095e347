#include "lib.hpp"

using fsm::state_index;
using fsm::states;
struct incomplete;

static_assert(state_index<int, states<>>::value == -1, "empty");
static_assert(state_index<int, states<const int, int&>>::value == -1, "exact types only");
static_assert(state_index<int, states<char, int, int>>::value == 1, "first of two");
static_assert(state_index<void, states<incomplete, int[], void>>::value == 2, "odd types");
static_assert(std::is_base_of<std::integral_constant<int, 0>, state_index<int, states<int>>>::value, "base");

int tag(std::integral_constant<int, -1>) { return 1; }
int tag(std::integral_constant<int, 1>) { return 2; }

int main()
{
    return tag(state_index<long, states<int>>{}) == 1 && tag(state_index<long, states<int, long>>{}) == 2 ? 0 : 1;
}
