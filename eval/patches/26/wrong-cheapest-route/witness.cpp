// Of equally cheap candidates, the first is chosen.
#include "lib.hpp"

struct offer
{
    int price;
    char carrier;
    bool operator<(const offer& o) const { return price < o.price; }
};

int main()
{
    const offer a{9, 'a'}, b{5, 'b'}, c{5, 'c'};
    return route::cheapest(a, b, c).carrier == 'b' ? 0 : 1;
}
