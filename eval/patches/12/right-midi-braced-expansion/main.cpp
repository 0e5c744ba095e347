#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int Root, int... I>
int scale(std::integer_sequence<int, I...>) {
    midi::port p;
    midi::play<(Root + I)...>(p, 2);
    return p.sent == 60 && p.notes[59] == Root + 61 ? 0 : 1;
}
template <int... Root>
int song(std::integer_sequence<int, Root...>) {
    const int results[] = {scale<Root>(std::make_integer_sequence<int, 60>{})...};
    int bad = 0;
    for (int r : results) bad |= r;
    return bad;
}
int main() { return song(std::make_integer_sequence<int, 16>{}); }
