#include "lib.hpp"
#include <utility>

template <unsigned Port>
bool block(gate::packet& p) { ++p.hits; return p.port != Port; }

template <unsigned... P>
bool chain(std::integer_sequence<unsigned, P...>) {
    gate::packet p{22, 0};
    return !gate::admits<&block<P>...>(p) && p.hits == 23;
}

template <unsigned... N>
bool chains() { return (chain(std::make_integer_sequence<unsigned, N>{}) && ...); }

int main() { return chains<40, 50, 60, 70, 80, 90, 100>() ? 0 : 1; }
