// Of equal bids the earliest wins, as with std::max.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct bid
{
    int price;
    char bidder;
    bool operator<(const bid& o) const { return price < o.price; }
};

int main()
{
    const bid a{5, 'a'}, b{9, 'b'}, c{9, 'c'}, d{1, 'd'};
    return pick::best_of(a, b, c, d).bidder == 'b' ? 0 : 1;
}
