#include "lib.hpp"

#include <cstddef>
#include <utility>

struct Tally {
    std::size_t marks = 0, sum = 0;
    void operator<<(char) { ++marks; }
    void operator<<(std::size_t v) { sum += v; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    Tally out;
    csv::print_row(out, std::array<std::size_t, sizeof...(I)>{{I...}});
    return out.marks == sizeof...(I) && out.sum == (I + ...);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
