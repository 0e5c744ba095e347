// Slip: the call to measure is now qualified, so users' overloads are no longer found by ADL.
#include "lib.hpp"

namespace app {
struct blob { std::size_t length; };
inline void measure(wire::meter& m, const blob& b) { m.bytes += b.length; }
}

int main() {
    wire::meter m;
    wire::measure_all(m, 'x', app::blob{100});
    return m.bytes == 101 ? 0 : 1;
}
