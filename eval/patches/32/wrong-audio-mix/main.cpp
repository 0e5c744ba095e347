#include "lib.hpp"
#include <utility>

template <int K, int... I>
bool preset(const std::int16_t* frame, std::integer_sequence<int, I...>) { return audio::mix<(K + I)...>(frame) == 16 * K + 120; }
template <int... K>
bool all(const std::int16_t* frame, std::integer_sequence<int, K...>) {
    return (preset<K>(frame, std::make_integer_sequence<int, 16>{}) && ...);
}
int main() {
    std::int16_t frame[16];
    for (auto& s : frame) s = 256;
    return all(frame, std::make_integer_sequence<int, 48>{}) ? 0 : 1;
}
