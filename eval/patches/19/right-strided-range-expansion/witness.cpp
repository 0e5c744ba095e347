#include "lib.hpp"
#include <type_traits>

using namespace tiling;

constexpr std::size_t top = static_cast<std::size_t>(-1);

static_assert(std::is_same<strided_t<5, 2, 0>, offsets<>>::value, "empty");
static_assert(std::is_same<strided_t<5, 2, 1>, offsets<5>>::value, "one");
static_assert(std::is_same<strided_t<5, 2, 4>, offsets<5, 7, 9, 11>>::value, "order");
static_assert(std::is_same<strided_t<5, 0, 3>, offsets<5, 5, 5>>::value, "no stride");
static_assert(std::is_same<strided_t<2, top, 3>, offsets<2, 1, 0>>::value, "backwards");
static_assert(std::is_same<strided_t<top, 1, 2>, offsets<top, 0>>::value, "wraps");
static_assert(strided_t<0, 1, 300>::count == 300, "long");

int main() { return 0; }
