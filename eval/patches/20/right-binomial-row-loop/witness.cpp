#include "lib.hpp"

using combin::choose;

static_assert(choose<0, 0>::value == 1, "apex");
static_assert(choose<0, 1>::value == 0, "outside");
static_assert(choose<5, ~0u>::value == 0, "far outside");
static_assert(choose<2, 1>::value == 2, "first inner entry");
static_assert(choose<128, 0>::value == 1 && choose<128, 128>::value == 1, "edges");
static_assert(choose<128, 1>::value == 128 && choose<128, 127>::value == 128, "next to the edges");
static_assert(choose<80, 40>::value == choose<79, 39>::value + choose<79, 40>::value, "wraps");
static_assert(std::is_base_of<std::integral_constant<std::uint64_t, 10>, choose<5, 2>>::value, "base");

int main() { return choose<6, 3>{}() == 20 ? 0 : 1; }
