#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool zeros(std::index_sequence<I...>) {
    const char text[sizeof...(I)] = {};
    peg::cursor c{text, text + sizeof text};
    return peg::match(peg::literal<static_cast<char>(I * 0)...>{}, c) && c.at == c.end;
}

int main() {
    const char* s = "abx";
    peg::cursor c{s, s + 3};
    if (peg::match(peg::literal<'a', 'b', 'c'>{}, c) || c.at != s + 2) return 1;
    if (peg::match(peg::literal<'x', 'y'>{}, c) || c.at != c.end) return 2;
    return zeros(std::make_index_sequence<300>{}) ? 0 : 3;
}
