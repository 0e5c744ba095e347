#include "lib.hpp"

constexpr auto coarse = led::gamma_table<100>();
constexpr auto medium = led::gamma_table<200>();
constexpr auto fine = led::gamma_table<256>();

int main() { return coarse[99] == 65535 && medium[99] == 16383 && fine[127] == 16383 ? 0 : 1; }
