#include "lib.hpp"

int main() {
    int sum = 0, squares = 0;
    auto add = [&](auto t) { sum += decltype(t)::offset; };
    auto square = [&](auto t) { squares += decltype(t)::offset * decltype(t)::offset; };
    stencil::each_tap<100>(add);
    stencil::each_tap<50>(square);
    return sum == 4950 && squares == 40425 ? 0 : 1;
}
