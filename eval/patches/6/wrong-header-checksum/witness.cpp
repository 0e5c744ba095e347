// Fault: the carry is folded back only once, so a carry out of that addition is lost.
#include "lib.hpp"

int main() {
    using inet::Field;
    return inet::ones_sum(Field<0>{0xffff}, Field<2>{0xffff}, Field<4>{1}) == 1 ? 0 : 1;
}
