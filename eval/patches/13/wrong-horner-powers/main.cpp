#include "lib.hpp"
#include <utility>

template <int... I>
constexpr double at_one(std::integer_sequence<int, I...>) { return calib::reading{1.0}.corrected(I...); }

static_assert(at_one(std::make_integer_sequence<int, 50>{}) == 1225.0);
static_assert(calib::curve(2.0, 1, 2, 3) == 17.0);
int main() { return 0; }
