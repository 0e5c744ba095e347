#include "lib.hpp"

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    char text[2 * sizeof...(I) + 1] = {};
    for (std::size_t i = 0; i < sizeof...(I); ++i) { text[2 * i] = '7'; text[2 * i + 1] = ' '; }
    T row[sizeof...(I)] = {};
    scan::cursor in{text};
    return scan::read_fields(in, row[I]...) && row[sizeof...(I) - 1] == 7;
}
int main() {
    std::make_index_sequence<80> s;
    return check<int>(s) && check<long>(s) ? 0 : 1;
}
