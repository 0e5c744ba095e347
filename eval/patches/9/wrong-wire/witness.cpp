// Slip: the call to absorb is now qualified, so a user's overload found by ADL is skipped.
#include "lib.hpp"

namespace app {
enum class Port : unsigned { http = 80 };
inline void absorb(wire::Digest& d, const Port& p) { d.state += 1000u + static_cast<unsigned>(p); }
}

int main() {
    wire::Digest d;
    wire::absorb_all(d, app::Port::http);
    return d.state == 1080u ? 0 : 1;
}
