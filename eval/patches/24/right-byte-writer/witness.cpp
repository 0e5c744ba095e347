// Mixed widths are written in order; empty and 300-value messages work.
#include "lib.hpp"

template <std::size_t... I>
std::size_t many(wire::buffer& b, std::index_sequence<I...>) { return wire::put(b, static_cast<unsigned char>(I)...); }
int main() {
    wire::buffer b;
    if (wire::put(b) != 0) return 1;
    wire::put(b, std::uint16_t{0x0102}, true, std::int8_t{-1});
    if (b != wire::buffer{2, 1, 1, 255}) return 2;
    return many(b, std::make_index_sequence<300>{}) == 300 && b.back() == 43 ? 0 : 3;
}
