// Every power that fits in 64 bits can be named, such as 18 decimal places.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(fixed::scale_v<10, 18> == 1000000000000000000);

int main() { return fixed::number<10, 18>{2500000000000000000}.whole() == 2 ? 0 : 1; }
