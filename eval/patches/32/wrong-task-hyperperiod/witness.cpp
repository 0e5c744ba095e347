#include "lib.hpp"

int main() { return rtos::hyperperiod<100000, 250000>::value == 500000 ? 0 : 1; }
