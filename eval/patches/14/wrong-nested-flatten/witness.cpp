// Slip: only one level of groups is flattened, and a group within a group stays.
#include "lib.hpp"
#include <type_traits>
struct idle; struct walking; struct running;
static_assert(std::is_same_v<fsm::leaves<fsm::group<idle, fsm::group<walking, running>>>,
                             fsm::group<idle, walking, running>>);
int main() { return 0; }
