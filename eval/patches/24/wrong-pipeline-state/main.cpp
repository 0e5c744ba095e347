#include "lib.hpp"

int main() {
    const int a = pipeline::iterate<200>(0, [](int v) { return v + 2; });
    const long b = pipeline::iterate<150>(1000L, [](long v) { return v - 1; });
    const unsigned c = pipeline::iterate<101>(5u, [](unsigned v) { return v ^ 1u; });
    return a == 400 && b == 850 && c == 4 ? 0 : 1;
}
