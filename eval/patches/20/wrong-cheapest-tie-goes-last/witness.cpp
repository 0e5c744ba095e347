// Slip: a tie among the candidates after the first now goes to the last of them, not the earliest.
#include "lib.hpp"
struct road { int cost; int id; };
int main() {
    road a{9, 0}, b{4, 1}, c{4, 2};
    return routing::cheapest(a, b, c).id == 1 ? 0 : 1;
}
