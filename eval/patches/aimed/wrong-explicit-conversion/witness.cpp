// Slip: __is_constructible replaces is_convertible, and accepts explicit conversion operators.
#include "lib.hpp"

struct money { explicit operator double() const { return 1.0; } };

int main() { return metrics::recordable<int, money> ? 1 : 0; }
