#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    const auction::Bid a{1, 50}, b{2, 80}, c{3, 80};
    return auction::winning_bid(a, b, c).bidder == 2 ? 0 : 1;
}
