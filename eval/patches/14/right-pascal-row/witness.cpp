#include "lib.hpp"
#include <type_traits>
using bezier::binomial;

static_assert(binomial<0, 0>::value == 1);
static_assert(binomial<0, 255>::value == 0);
static_assert(binomial<3, 4>::value == 0);
static_assert(binomial<9, 9>::value == 1);
static_assert(binomial<255, 0>::value == 1);
static_assert(binomial<255, 2>::value == 32385);
static_assert(binomial<70, 35>::value == binomial<69, 34>::value + binomial<69, 35>::value);
static_assert(std::is_same_v<decltype(binomial<4, 2>::value), const std::uint64_t>);

int main() { return 0; }
