#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    const auto a = led::ramp<100>(1);
    const auto b = led::ramp<128>(2);
    const auto c = led::ramp<200>(3);
    const auto d = led::ramp<256>(4);
    return a[99] == 9801 && b[10] == 200 && c[100] == 30000 && d[255] == 260100 ? 0 : 1;
}
