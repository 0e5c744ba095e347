#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
int settle(std::index_sequence<I...>) {
    const auction::bid bids[] = {auction::bid{int(I), long(I * 7 % 50)}...};
    return auction::winner(bids[I]...).bidder;
}

int main() { return settle(std::make_index_sequence<50>{}) == 7 ? 0 : 1; }
