#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct opaque;
static_assert(!table::stored_inline<int, char[1000], opaque>);
int main() { return 0; }
