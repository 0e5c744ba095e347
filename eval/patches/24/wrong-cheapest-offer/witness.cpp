// Of two equally cheap offers, the earlier one is chosen.
#include "lib.hpp"

struct offer {
    int price, seller;
    int cost() const { return price; }
};
int main() {
    const offer a{9, 1}, b{4, 2}, c{4, 3};
    return market::cheapest(a, b, c).seller == 2 ? 0 : 1;
}
