// Slip: the call to field_size is now qualified, so users' overloads are not found by ADL.
#include "lib.hpp"

namespace app {
struct blob { std::size_t length; };
constexpr std::size_t field_size(const blob& b) { return 2 + b.length; }
}

int main() { return wire::packet_size('x', app::blob{100}) == 107 ? 0 : 1; }
