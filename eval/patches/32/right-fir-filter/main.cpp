#include "lib.hpp"
#include <utility>

template <int Gain, int... I>
bool band(const std::int16_t* window, std::integer_sequence<int, I...>) {
    return dsp::fir<(Gain * (I + 1))...>(window) == 600 * Gain;
}
template <int... G>
bool bank(const std::int16_t* window, std::integer_sequence<int, G...>) {
    return (band<G + 1>(window, std::make_integer_sequence<int, 24>{}) && ...);
}
int main() {
    std::int16_t window[24];
    for (auto& s : window) s = 2;
    return bank(window, std::make_integer_sequence<int, 36>{}) ? 0 : 1;
}
