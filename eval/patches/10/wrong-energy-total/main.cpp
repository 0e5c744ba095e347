#include "lib.hpp"
#include <utility>
template <class T, int... I>
constexpr double site(std::integer_sequence<int, I...>) { return metering::total(T(I)...); }
static_assert(site<int>(std::make_integer_sequence<int, 80>{}) == 3160.0);
static_assert(site<float>(std::make_integer_sequence<int, 60>{}) == 1770.0);
static_assert(site<double>(std::make_integer_sequence<int, 50>{}) == 1225.0);
int main() { return 0; }
