#include "lib.hpp"
static_assert(money::scale<10, 12> == 1000000000000);
static_assert(money::scale<2, 30> == 1073741824);
static_assert(money::scale<3, 20> == 3486784401);
static_assert(money::scale<4, 15> == 1073741824);
static_assert(money::scale<8, 10> == 1073741824);
static_assert(money::scale<16, 7> == 268435456);
int main() { return money::fixed<2>{1250}.whole() == 12 ? 0 : 1; }
