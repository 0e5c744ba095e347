#include "lib.hpp"

#include <cstddef>
#include <utility>

struct Total {
    std::size_t sum = 0;
    void operator()(std::size_t lane) { sum += lane; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    Total total;
    simd::for_each_lane<sizeof...(I)>(total);
    return total.sum == (I + ...);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
