// Slip: the range test was inverted by De Morgan, so a NaN reading counts as valid.
#include "lib.hpp"
#include <limits>
int main() {
    return telemetry::count_valid({0, 10}, 1.0, std::numeric_limits<double>::quiet_NaN(), 11.0) == 1 ? 0 : 1;
}
