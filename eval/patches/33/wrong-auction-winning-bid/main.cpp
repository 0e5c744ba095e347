#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Agent {
    constexpr operator auction::Bid() const { return {static_cast<int>(N), static_cast<long>(100 + N * 5)}; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return auction::winning_bid(Agent<I>{}...).bidder == static_cast<int>(sizeof...(I)) - 1;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
