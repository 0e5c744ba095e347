#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct node;
static_assert(!serial::all_flat<int, node*, node>::value);
int main() { return 0; }
