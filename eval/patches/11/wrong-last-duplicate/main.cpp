#include "lib.hpp"
#include <utility>

template <unsigned Id, int... I>
constexpr int lookup(std::integer_sequence<int, I...>) {
    return canbus::queue_for<Id, canbus::route<0x100 + I, I % 4>...>::value;
}
using table = std::make_integer_sequence<int, 80>;

static_assert(lookup<0x100>(table{}) == 0);
static_assert(lookup<0x111>(table{}) == 1);
static_assert(lookup<0x142>(table{}) == 2);
static_assert(lookup<0x700>(table{}) == -1);
int main() { return 0; }
