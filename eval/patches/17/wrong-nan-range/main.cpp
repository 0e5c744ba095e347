#include "lib.hpp"
#include <utility>
template <class T, int... I> constexpr int run(std::integer_sequence<int, I...>) {
    return telemetry::count_valid({10, 19}, T(I)...);
}
static_assert(run<int>(std::make_integer_sequence<int, 80>{}) == 10);
static_assert(run<float>(std::make_integer_sequence<int, 80>{}) == 10);
static_assert(run<double>(std::make_integer_sequence<int, 80>{}) == 10);
int main() { return 0; }
