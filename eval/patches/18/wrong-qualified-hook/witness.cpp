// Slip: the call of field_size became qualified, so a user's overload is no longer found by ADL.
#include "lib.hpp"

namespace app {
struct blob { const char* data; std::size_t length; };
constexpr std::size_t field_size(const blob& b) { return 2 + b.length; }
}  // namespace app

int main() { return wire::message_size('H', app::blob{"abc", 3}) == 6 ? 0 : 1; }
