// Slip: qualifying wire_size turns off argument-dependent lookup, so users' overloads are skipped.
#include "lib.hpp"

namespace app {
struct varint { long long value; };
constexpr std::size_t wire_size(const varint& v) { return v.value < 128 ? 1 : 9; }
}

int main() { return wirefmt::payload_size('a', app::varint{5}) == 2 ? 0 : 1; }
