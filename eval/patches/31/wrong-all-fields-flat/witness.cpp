#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Opaque;
static_assert(!blob::all_flat_v<int, char*, Opaque>);
int main() {}
