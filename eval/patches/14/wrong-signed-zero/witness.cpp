// Slip: seeding the sum with +0.0 loses the sign when every term is -0.0.
#include "lib.hpp"
#include <cmath>
int main() { return std::signbit(audio::mix(-0.0, -0.0, -0.0)) ? 0 : 1; }
