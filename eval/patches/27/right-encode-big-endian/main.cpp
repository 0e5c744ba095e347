#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    unsigned char buf[2 * sizeof...(I)];
    return net::encode(buf, static_cast<unsigned short>(I)...) == buf + sizeof buf && buf[11] == 5;
}
int main() { return run(std::make_index_sequence<160>{}) ? 0 : 1; }
