#include "lib.hpp"
#include <utility>

template <char Sep, class Row>
bool dialect(const Row& row) {
    csvout::line out;
    csvout::write_row<Sep>(out, row);
    return out.size == 40 && out.text[1] == Sep && out.text[39] == '\n';
}
template <class Row, int... C>
bool all(const Row& row, std::integer_sequence<int, C...>) {
    return (dialect<static_cast<char>(32 + C)>(row) && ...);
}

int main() {
    const auto row = std::make_tuple(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    return all(row, std::make_integer_sequence<int, 80>{}) ? 0 : 1;
}
