#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    // An earlier row switches off a default transition.
    return fsm::next_state<2, 7, fsm::row<2, 7, fsm::no_state>, fsm::row<2, 7, 3>>::value != fsm::no_state;
}
