// Edges: no commands, order, repeats, stopping at a refusal, a bus with no delay(), 300 commands.
#include "lib.hpp"
#include <utility>

struct bare_bus {
    int refuse_at = -1, calls = 0;
    unsigned trace = 0;
    bool write(std::uint8_t reg, std::uint8_t) { trace = trace * 10 + reg; return calls++ != refuse_at; }
};
struct timed_bus : bare_bus {
    unsigned waited = 0;
    void delay(unsigned ms) { waited += ms; }
};

template <std::size_t... I>
std::size_t run_long(bare_bus& bus, std::index_sequence<I...>) {
    return panel::run_script(bus, panel::script<panel::cmd<I % 7, 0>...>{});
}

int main() {
    using panel::cmd;
    using panel::script;
    bare_bus a;
    if (panel::run_script(a, script<>{}) != 0 || a.calls != 0) return 1;
    if (panel::run_script(a, script<cmd<1, 0>, cmd<2, 0>, cmd<1, 0>, cmd<3, 0>>{}) != 4 || a.trace != 1213) return 2;
    timed_bus b;
    b.refuse_at = 1;
    if (panel::run_script(b, script<cmd<1, 0, 5>, cmd<2, 0, 7>, cmd<3, 0, 9>>{}) != 1) return 3;
    if (b.calls != 2 || b.waited != 5) return 4;
    bare_bus c;
    if (run_long(c, std::make_index_sequence<300>{}) != 300) return 5;
    return 0;
}
