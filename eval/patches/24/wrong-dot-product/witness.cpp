// Floating-point terms are added from the last to the first, so the small one survives.
#include "lib.hpp"

int main() {
    const std::array<double, 3> a{1.0, 1e20, -1e20}, b{1.0, 1.0, 1.0};
    return linalg::dot(a, b) == 1.0 ? 0 : 1;
}
