#include "lib.hpp"
#include <utility>

template <std::size_t N>
constexpr int doubled() {
    int block[N] = {};
    block[N - 1] = 21;
    dsp::scale(block, 2);
    return block[N - 1];
}

static_assert(doubled<32>() == 42 && doubled<64>() == 42 && doubled<96>() == 42);
int main() { return 0; }
