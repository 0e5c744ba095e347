#include "lib.hpp"
#include <type_traits>

using swizzle::lanes;
using swizzle::strided;

static_assert(std::is_same_v<strided<0>::type, lanes<>>);
static_assert(std::is_same_v<strided<0, 9, 9>::type, lanes<>>);
static_assert(std::is_same_v<strided<1, 7, ~0u>::type, lanes<7>>);
static_assert(std::is_same_v<strided<3>::type, lanes<0, 1, 2>>);
static_assert(std::is_same_v<strided<3, 5, 0>::type, lanes<5, 5, 5>>);
static_assert(std::is_same_v<strided<4, 3, ~0u>::type, lanes<3, 2, 1, 0>>);
static_assert(std::is_same_v<strided<3, ~0u>::type, lanes<~0u, 0, 1>>);
static_assert(strided<400>::type::size == 400);

int main() { return 0; }
