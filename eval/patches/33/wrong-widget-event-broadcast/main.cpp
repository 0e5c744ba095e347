#include "lib.hpp"

#include <cstddef>
#include <utility>

struct Click {
    std::size_t x;
};

template <std::size_t N>
struct Widget {
    std::size_t* seen;
    void operator()(const Click& click) const { *seen += click.x * N; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::size_t seen = 0;
    ui::broadcast(Click{3}, Widget<I>{&seen}...);
    return seen == 3 * (I + ...);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
