#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr int fill(std::index_sequence<I...>) {
    radio::frame_builder frame(1500);
    return frame.add(radio::chunk{I % 8 + 1}...);
}
constexpr int taken = fill(std::make_index_sequence<64>{});
int main() { return taken == 64 ? 0 : 1; }
