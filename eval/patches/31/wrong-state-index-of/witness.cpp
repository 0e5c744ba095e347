#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Idle; struct Busy;
int main() { return fsm::state_index_v<Idle, fsm::states<Busy, Idle, Busy, Idle>> != 1; }
