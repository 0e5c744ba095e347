#include "lib.hpp"
#include <utility>

template <std::size_t... I>
std::size_t frame(std::index_sequence<I...>) {
    wire::meter m;
    wire::measure_all(m, 'h', static_cast<int>(I)..., 1.0);
    return m.bytes;
}

int main() {
    return frame(std::make_index_sequence<60>{}) == 1 + 60 * sizeof(int) + sizeof(double) ? 0 : 1;
}
