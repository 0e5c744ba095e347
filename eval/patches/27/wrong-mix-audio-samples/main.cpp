#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> int run(int gain, std::index_sequence<I...>) {
    return audio::mix(0, audio::sample(int(I) * gain)...);
}
int main() {
    std::make_index_sequence<160> s;
    return run(1, s) == 12720 && run(10, s) == 32767 ? 0 : 1;
}
