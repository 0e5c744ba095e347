// Fault: the call to encode is now qualified, so a user's overload is no longer found by argument-dependent lookup.
#include "lib.hpp"

namespace app {
struct halo { const int* cells; int count; };

inline void encode(ringcomm::send_buffer& buf, const halo& h) {
    for (int i = 0; i < h.count; ++i) ringcomm::encode(buf, h.cells[i]);
}
} // namespace app

int main() {
    unsigned char bytes[64] = {};
    ringcomm::send_buffer buf{bytes, 0};
    const int cells[] = {7, 8};
    const std::size_t n = ringcomm::pack(buf, 1, app::halo{cells, 2});
    return n == 12 && bytes[4] == 7 && bytes[8] == 8 ? 0 : 1;
}
