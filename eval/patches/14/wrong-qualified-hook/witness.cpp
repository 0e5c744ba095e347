// Slip: qualifying the call turns off argument-dependent lookup of the user hook.
#include "lib.hpp"
namespace app {
struct blob { std::size_t length; };
constexpr std::size_t field_bytes(const blob& b) { return b.length; }
}
int main() { return wire::message_bytes('a', app::blob{100}) == 101 ? 0 : 1; }
