#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
    unsigned char buf[2 * sizeof...(I)];
    return net::encode(buf, short(I)...) == buf + 600 && buf[598] == 1 && buf[599] == 43;
}
int main() {
    unsigned char b[8] = {};
    if (net::encode(b, 'a') != b + 1) return 1;
    if (net::encode(b, true, short(-2), 0x01020304) != b + 7) return 2;
    if (b[0] != 1 || b[1] != 255 || b[2] != 254 || b[6] != 4) return 3;
    return run(std::make_index_sequence<300>{}) ? 0 : 4;
}
