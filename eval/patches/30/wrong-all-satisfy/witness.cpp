#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct opaque;
static_assert(!traits::passed_in_registers<int, char[64], opaque>);

int main() {}
