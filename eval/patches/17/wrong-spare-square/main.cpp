#include "lib.hpp"
#include <utility>
template <int... B> constexpr bool run(std::integer_sequence<int, B...>) {
    return ((fixedpt::scale<B + 2, 15>::value > 0) && ...) && ((fixedpt::scale<-B - 2, 15>::value < 0) && ...);
}
static_assert(run(std::make_integer_sequence<int, 12>{}));
static_assert(fixedpt::scale<2, 30>::value == 1073741824);
int main() { return fixedpt::scale<10, 6>::value == 1000000 ? 0 : 1; }
