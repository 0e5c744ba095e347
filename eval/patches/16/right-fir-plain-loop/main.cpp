#include "lib.hpp"
#include <utility>

template <std::size_t... N>
bool bank(const dsp::sample* c, const dsp::sample* h, std::index_sequence<N...>) {
    return ((dsp::fir<N>(c, h) == static_cast<dsp::accum>(6 * N)) && ...);
}

int main() {
    dsp::sample c[56], h[56];
    for (int i = 0; i != 56; ++i) { c[i] = 2; h[i] = 3; }
    return bank(c, h, std::make_index_sequence<56>{}) ? 0 : 1;
}
