// Reading stops at the first bad field, and later fields keep their defaults.
#include "lib.hpp"

int main() {
    scan::cursor in{"1 oops 3"};
    int a = 0, b = 0, c = 99;
    return !scan::read_fields(in, a, b, c) && a == 1 && c == 99 ? 0 : 1;
}
