// Slip: the result is a copy instead of a reference to the winning argument.
#include "lib.hpp"
int main() {
    freight::quote a{300, 1}, b{200, 2}, c{250, 3};
    const freight::quote& best = freight::cheapest(a, b, c);
    return &best == &b ? 0 : 1;
}
