#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int K, std::size_t... I>
bool run(std::index_sequence<I...>) {
    const char text[] = {static_cast<char>('a' + (I + K) % 26)...};
    peg::cursor c{text, text + sizeof text};
    return peg::match(peg::literal<static_cast<char>('a' + (I + K) % 26)...>{}, c) && c.at == c.end;
}

int main() {
    std::make_index_sequence<100> s;
    return run<0>(s) && run<1>(s) && run<2>(s) ? 0 : 1;
}
