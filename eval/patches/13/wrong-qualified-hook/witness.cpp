// Slip: the call of the hook is now qualified, so ADL no longer finds a user's overload.
#include "lib.hpp"
namespace app {
struct blob { const char* data; std::size_t length; };
constexpr std::size_t encoded_size(const blob& b) { return b.length; }
}
int main() { return wire::payload_size('a', app::blob{"abc", 3}) == 6 ? 0 : 1; }
