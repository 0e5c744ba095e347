// Fault: states beyond the first that reacts are now probed too, so an outer catch-all is instantiated for events that never reach it, a hard error.
#include "lib.hpp"

struct tick {};
struct failure { int code; };

struct running {
    void react(const tick&) {}
};
struct supervisor {
    template <class Event>
    auto react(const Event& event) { return event.code; }
};

using active = nestor::path<running, supervisor>;

int main() {
    return nestor::handler_depth_v<active, tick> == 0 && nestor::handler_depth_v<active, failure> == 1 ? 0 : 1;
}
