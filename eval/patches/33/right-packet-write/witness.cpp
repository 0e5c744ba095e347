#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    net::Packet p;
    net::write(p, static_cast<std::uint16_t>(I)...);
    return p.bytes.size() == 600 && p.bytes[598] == 1 && p.bytes[599] == 43;
}

int main() {
    net::Packet p;
    if (&net::write(p) != &p || !p.bytes.empty()) return 1;
    net::write(p, std::uint8_t{7}, std::uint16_t{0x0102});
    if (p.bytes != std::vector<std::uint8_t>{7, 1, 2}) return 2;
    return many(std::make_index_sequence<300>{}) ? 0 : 3;
}
