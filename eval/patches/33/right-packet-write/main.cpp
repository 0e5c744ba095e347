#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Option {};

template <std::size_t N>
void encode(net::Packet& p, Option<N>) {
    p.bytes.push_back(static_cast<std::uint8_t>(N));
}

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    net::Packet p;
    net::write(p, Option<I>{}...);
    return p.bytes.size() == sizeof...(I) && p.bytes.back() == sizeof...(I) - 1;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
