#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

#include <limits>
constexpr double c[] = {1.0, 2.0, 3.0};
constexpr double inf = std::numeric_limits<double>::infinity();
static_assert(calib::horner<0>(nullptr, 2.0) == 0.0);
static_assert(calib::horner<1>(c, inf) == 1.0);
static_assert(calib::horner<2>(c, 2.0) == 5.0);
static_assert(calib::horner<3>(c, 2.0) == 17.0);
constexpr double order[] = {1.0, 1e30, -1e30};
static_assert(calib::horner<3>(order, 1.0) == 1.0);
int main() {
    const double minus_zero[] = {-0.0};
    return __builtin_signbit(calib::horner<1>(minus_zero, 3.0)) ? 0 : 1;
}
