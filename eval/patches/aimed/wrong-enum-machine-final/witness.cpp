// Slip: the final state is checked only at the start, so events after a close reopen the session.
#include "lib.hpp"
using conn::event;
using conn::state;
int main() {
    return conn::replay<state::idle, event::dial, event::answer, event::hang_up, event::dial>::value == state::closed ? 0 : 1;
}
