#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> void fill(wire::Packet& p, std::index_sequence<I...>) { p.write(std::uint8_t(I)...); }
int main() {
    wire::Packet p, q;
    p.write();
    p.write(std::uint16_t(0x0201), p.size);
    fill(q, std::make_index_sequence<300>{});
    return !(p.bytes[0] == 1 && p.bytes[1] == 2 && p.bytes[2] == 2 && q.size == 300 && q.bytes[299] == 43);
}
