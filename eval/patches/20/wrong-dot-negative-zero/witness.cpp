// Slip: the sum starts from T{}, not the first product, so a result of -0.0 becomes +0.0.
#include "lib.hpp"
#include <cmath>
int main() {
    const double normal[] = {-1.0, -2.0, -3.0};
    const double point[] = {0.0, 0.0, 0.0};
    return std::signbit(linalg::dot<3>(normal, point)) ? 0 : 1;
}
