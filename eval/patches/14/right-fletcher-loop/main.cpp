#include "lib.hpp"

template <std::size_t N>
bool check() {
    std::uint8_t frame[N] = {1};
    return wire::fletcher16(frame) == ((N % 255) << 8 | 1);
}

int main() { return check<48>() && check<64>() && check<96>() && check<128>() && check<200>() ? 0 : 1; }
